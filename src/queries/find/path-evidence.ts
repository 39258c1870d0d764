import type { TrainedModel } from '../../model/model';
import { inSteps, type Steps } from '../../runtime/steps';
import { readingOf } from '../lookup/reading';
import { beginningOf } from './forms';
import { pathNamesOf } from './path-names';

/** Fitted with the weights in `evidence.ts`. */
const WEIGHTS = {
  /** Shared among the parts of the file's name, so that `history.ts` beats `history-panel-button.ts`. */
  name: 12,
  /** Once the query has all of those parts. */
  wholeName: 5,
  /** `urlmap.rb` for `map`, and `config.ts` for `configuration`. */
  looseName: 4,
  /** The fit gave 10, but commit subjects begin with a folder far more often than questions do. */
  folder: 8,
};
/** A word in the names of many files says less of each. Tuned with the weights. */
const CROWDING = 0.25;
/** A guess: fewer letters begin or end a word by chance. */
const MIN_LOOSE_LENGTH = 3;

enum Match {
  None,
  Loose,
  Exact,
}

/** What the paths of files say of a query. */
export class PathEvidence {
  /** For each file whose name has words of the query: how many, and their weight. */
  private readonly inNames = new Map<number, { count: number; weight: number }>();

  /** Adds to `scores`, which is by file. */
  constructor(
    private readonly model: TrainedModel,
    private readonly scores: Float32Array,
  ) {}

  /** Gives the files whose path has the word, in any of its readings. */
  *addWord(readings: readonly string[], weight: number): Steps<number[]> {
    const { model, scores } = this;
    const stems = readings.map(readingOf(model).stemOf);
    const isAsked = (stem: string): boolean => stems.includes(stem);
    const isLoose = (stem: string): boolean =>
      Math.min(stem.length, stems[0].length) >= MIN_LOOSE_LENGTH &&
      (stem.startsWith(stems[0]) || stem.endsWith(stems[0]) || readings[0].startsWith(stem));
    const start = beginningOf(model, readings[0]).slice(0, MIN_LOOSE_LENGTH);
    const { names, folders, nameIds, folderIds } = yield* pathNamesOf(model);
    const byName = yield* names.judge(start, (own) =>
      own.some(isAsked) ? Match.Exact : own.some(isLoose) ? Match.Loose : Match.None,
    );
    const byFolder = yield* folders.judge(start, (own) => (own.some(isAsked) ? Match.Exact : Match.None));
    const found: number[] = [];
    const named: [file: number, parts: number][] = [];
    yield* inSteps(nameIds.length, (file) => {
      const isInName = byName[nameIds[file]] === Match.Exact;
      const isInFolder = byFolder[folderIds[file]] === Match.Exact;
      if (isInName) named.push([file, names.stemsOf(nameIds[file]).length]);
      else if (isInFolder) scores[file] += weight * WEIGHTS.folder;
      else if (byName[nameIds[file]] === Match.Loose) scores[file] += weight * WEIGHTS.looseName;
      if (isInName || isInFolder) found.push(file);
    });
    for (const [file, parts] of named) this.addToName(file, parts, weight / named.length ** CROWDING);
    return found;
  }

  private addToName(file: number, parts: number, weight: number): void {
    const before = this.inNames.get(file) ?? { count: 0, weight: 0 };
    const now = { count: before.count + 1, weight: before.weight + weight };
    this.inNames.set(file, now);
    this.scores[file] += (weight * WEIGHTS.name) / parts;
    if (now.count === parts) this.scores[file] += now.weight * WEIGHTS.wholeName;
  }
}
