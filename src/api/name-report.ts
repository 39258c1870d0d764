import type { Model } from '../model/model';
import type { NameFinding } from '../queries/names/check-names';
import { ask } from './ask';
import { type ChangesRequest, compareWithFiles } from './changes';

/** A finding as people and scripts read it: lines and columns count from 1. */
export interface ListedName extends Pick<NameFinding, 'word' | 'suggestion' | 'kind'> {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface NameReport {
  readonly findings: readonly ListedName[];
  /** Names that are new in these files went unchecked, so an empty list is an all-clear only at 0. */
  readonly changedFiles: number;
}

export async function listNames(
  model: Model,
  ignored: readonly string[] = [],
  signal?: AbortSignal,
): Promise<ListedName[]> {
  return (await ask(model, 'names', { ignored }, { signal })).map(toListed);
}

/** Check Names, for a caller that does not follow the files as an editor does. They are compared meanwhile. */
export async function reportNames(
  model: Model,
  { ignored, modelPath }: { readonly ignored?: readonly string[] } & Pick<ChangesRequest, 'modelPath'>,
  signal?: AbortSignal,
): Promise<NameReport> {
  const [findings, changes] = [
    listNames(model, ignored, signal),
    compareWithFiles(model, { modelPath }, signal),
  ] as const;
  // Even if one fails, the other must have ended.
  await Promise.allSettled([findings, changes]);
  return { findings: await findings, changedFiles: (await changes).files };
}

function toListed({ word, suggestion, path, line, start, kind }: NameFinding): ListedName {
  return { word, suggestion, file: path, line: line + 1, column: start + 1, kind };
}
