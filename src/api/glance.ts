import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { unlessUnreadable } from '../files/skipped';
import type { TrainedModel } from '../model/model';
import { savedFile } from '../queries/find/saved-file';
import { inTurns, type Steps } from '../runtime/steps';

/** So few files are compared in about the time that a thread takes to start. */
export const FEW_FILES = 2000;

/**
 * Whether the files have changed since training, if sizes and times can tell. That is several times quicker than
 * listing the folders, but misses a new file in a folder in which training found none.
 */
export function glanceAtFiles(model: TrainedModel): Promise<boolean | undefined> {
  return inTurns(glance(model));
}

function* glance({ files, report }: TrainedModel): Steps<boolean | undefined> {
  const folders = new Set(report.corpus.roots);
  let isTouched = false;
  for (const known of files) {
    const now = savedFile(known.path);
    if (!known.isSkipped && now?.size !== known.size) return true;
    isTouched ||= now?.modifiedMs !== known.modifiedMs;
    const isNamed = folders.has(known.path);
    // The climb ends at a root, or at a folder that an earlier one passed.
    for (let folder = dirname(known.path); !isNamed && !folders.has(folder); folder = dirname(folder))
      folders.add(folder);
    yield;
  }
  if (isTouched) return undefined;
  const startedMs = Date.parse(report.trainedAt) - 1000 * (report.seconds.reading + report.seconds.training);
  for (const folder of folders) {
    const stats = unlessUnreadable(() => statSync(folder));
    if (stats === 'unreadable' || stats.mtimeMs >= startedMs) return undefined;
    yield;
  }
  return false;
}
