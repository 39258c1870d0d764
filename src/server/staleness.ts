import { isDeepStrictEqual } from 'node:util';
import type { Changes, ChangesJob } from '../corpus/changes';
import type { TrainingReport } from '../model/report';
import { runWorkers } from '../runtime/workers';
import { chooseReadingSettings } from '../training/defaults';
import { type RequestedSettings, settingNames } from '../training/settings';
import type { Channel } from './channel';
import { requestedSettings } from './editor-settings';
import type { ModelStore } from './model-store';

/** A model is outdated once this share of its text has changed, or this share and number of its files. */
const OUTDATED_BYTE_SHARE = 0.03;
const OUTDATED_FILE_SHARE = 0.1;
const OUTDATED_FILES = 10;
const CHEAP_SECONDS = 30;

export function serveStaleness(channel: Channel, store: ModelStore): void {
  channel.handle('word2vec/staleness', async (params) => {
    const { training } = await store.get(params.modelPath);
    if (!training) return null;
    const { report, files } = training;
    const requested = requestedSettings(params);
    const job = { known: files, roots: params.roots, settings: chooseReadingSettings(requested) };
    // On a thread, so that hovers need not wait for the walk.
    const [changes] = await runWorkers<ChangesJob, Changes>('changes-worker.js', [job]);
    return {
      changedFiles: changes.files,
      isOutdated: isOutdated(report, changes),
      isCheap: hasSameSettings(report, requested) && secondsToTrain(report, changes) <= CHEAP_SECONDS,
    };
  });
}

function isOutdated({ corpus }: TrainingReport, { files, bytes }: Changes): boolean {
  return (
    bytes >= OUTDATED_BYTE_SHARE * corpus.bytes ||
    files >= Math.max(OUTDATED_FILES, OUTDATED_FILE_SHARE * corpus.files)
  );
}

/** Errs on the long side, by taking every change for growth. */
function secondsToTrain({ seconds, corpus }: TrainingReport, { bytes }: Changes): number {
  return (seconds.reading + seconds.training) * (1 + bytes / corpus.bytes);
}

/** Under other settings, the last run says nothing about the cost of the next. */
function hasSameSettings({ settings, chosen }: TrainingReport, requested: RequestedSettings): boolean {
  return settingNames.every((name) =>
    isDeepStrictEqual(requested[name], chosen.includes(name) ? undefined : settings[name]),
  );
}
