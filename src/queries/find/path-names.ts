import { join, parse, sep } from 'node:path';
import { firstWhere } from '../../corpus/first-where';
import { sortKeyOf } from '../../corpus/part-index';
import type { TrainedModel } from '../../model/model';
import { perModelInSteps } from '../../model/per-model';
import { inSteps, type Steps } from '../../runtime/steps';
import { fold, partsOf } from '../../text/spelling';
import { readingOf } from '../lookup/reading';

/** Distinct names. Each is split into stems only once a query may be in it. */
class Names {
  private readonly ids = new Map<string, number>();
  private readonly names: string[] = [];
  private readonly stems: (readonly string[] | undefined)[] = [];
  /** All of them, folded and without accents, a line each. One search of this beats a search of each. */
  private text = '';
  private readonly ends: number[] = [];

  constructor(private readonly stemsIn: (name: string) => string[]) {}

  add(name: string): number {
    const known = this.ids.get(name);
    if (known !== undefined) return known;
    this.ids.set(name, this.names.length);
    this.text += `${sortKeyOf(fold(name))}\n`;
    this.ends.push(this.text.length);
    this.stems.push(undefined);
    return this.names.push(name) - 1;
  }

  stemsOf(id: number): readonly string[] {
    this.stems[id] ??= this.stemsIn(this.names[id]);
    return this.stems[id];
  }

  /** By name, the verdict on its stems, or 0 if it does not have these letters in a row. */
  *judge(letters: string, verdictOn: (stems: readonly string[]) => number): Steps<Uint8Array> {
    const verdicts = new Uint8Array(this.names.length);
    const holders = this.holdersOf(letters);
    yield* inSteps(holders.length, (at) => {
      verdicts[holders[at]] = verdictOn(this.stemsOf(holders[at]));
    });
    return verdicts;
  }

  private holdersOf(letters: string): number[] {
    const { text, ends } = this;
    const holders: number[] = [];
    for (let at = text.indexOf(letters); at >= 0 && at < text.length; ) {
      const id = firstWhere(ends.length, (other) => ends[other] > at);
      holders.push(id);
      at = text.indexOf(letters, ends[id]);
    }
    return holders;
  }
}

interface PathNames {
  /** Of files. Their stems leave the extension out. */
  readonly names: Names;
  /** Each is a whole path below the root. */
  readonly folders: Names;
  /** By file. */
  readonly nameIds: Uint32Array;
  readonly folderIds: Uint32Array;
}

export const pathNamesOf: (model: TrainedModel) => Steps<PathNames> = perModelInSteps(function* (
  model: TrainedModel,
): Steps<PathNames> {
  const { files, report } = model;
  const stemsIn = (text: string): string[] => partsOf(text).map(readingOf(model).stemOf);
  const [names, folders] = [new Names((name) => stemsIn(parse(name).name)), new Names(stemsIn)];
  const [nameIds, folderIds] = [new Uint32Array(files.length), new Uint32Array(files.length)];
  const roots = report.corpus.roots.map((root) => join(root, sep));
  yield* inSteps(files.length, (file) => {
    const { path } = files[file];
    const nameStart = path.lastIndexOf(sep) + 1;
    nameIds[file] = names.add(path.slice(nameStart));
    folderIds[file] = folders.add(path.slice(roots.find((root) => path.startsWith(root))?.length, nameStart));
  });
  return { names, folders, nameIds, folderIds };
});
