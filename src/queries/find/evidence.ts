import { passageIndexOf, type TrainedModel } from '../../model/model';
import { readingOf } from '../lookup/reading';
import { type FileFacts, factsOf, stemsOfPath } from './file-facts';
import { beginningOf } from './forms';
import type { Term } from './query-terms';
import { saturated, TermCounts } from './term-counts';

/** Fitted by softmax regression on the tuning half of the `find` benchmark, and rounded. */
const WEIGHTS = {
  word: { file: 6, declared: 1.5, passage: 4 },
  compound: { file: 0.5, declared: 4.5, passage: 1.2 },
  standIn: 3,
  fileName: 3.5,
  /** Shared among the parts of the file's name, so that `history.ts` beats `history-panel-button.ts`. */
  wholeFileName: 10,
  /** The fit gave 13, but commit subjects begin with a folder far more often than questions do. */
  folder: 8,
};
/** Enough to choose the passage in a file that has none of the query's own words, and too little to rank by. */
const STAND_IN_PASSAGE_WEIGHT = 0.01;

/** Sums what speaks for each file and passage, a term at a time. Each term counts by its rarity. */
export class Evidence {
  readonly ofFiles: Float32Array;
  readonly ofPassages: Float32Array;
  /** The part of `ofFiles` that stand-ins gave. */
  readonly ofStandIns: Float32Array;
  /** The sum of the rarities of the query's words. */
  rarity = 0;
  private readonly facts: FileFacts;
  private readonly counts: TermCounts;

  constructor(private readonly model: TrainedModel) {
    const index = passageIndexOf(model);
    this.facts = factsOf(model);
    this.counts = new TermCounts(index, model.files.length);
    this.ofFiles = new Float32Array(model.files.length);
    this.ofStandIns = new Float32Array(model.files.length);
    this.ofPassages = new Float32Array(index.size);
  }

  /** Gives the files that have the word itself, in their text or their path. */
  addWord(term: Term, standIns: readonly number[]): Set<number> {
    const rarity = this.addUses(term.entries, WEIGHTS.word);
    this.rarity += rarity;
    const holders = new Set([...this.counts.files, ...this.addPaths(term.readings, rarity)]);
    if (standIns.length > 0) this.addStandIns(standIns, rarity, holders);
    return holders;
  }

  addCompound(entries: Iterable<number>): void {
    this.addUses(entries, WEIGHTS.compound);
  }

  /** Gives the term's rarity. */
  private addUses(entries: Iterable<number>, weights: typeof WEIGHTS.word): number {
    const { counts, facts, ofFiles, ofPassages } = this;
    const { lengths } = passageIndexOf(this.model).data.passages;
    counts.count(entries);
    const { rarity, inPassages, declaredInFiles } = counts;
    for (const passage of counts.passages) {
      const worth = saturated(inPassages[passage], lengths[passage] / facts.meanPassageLength);
      ofPassages[passage] += rarity * weights.passage * worth;
    }
    for (const file of counts.files) {
      const declared = weights.declared * saturated(declaredInFiles[file]);
      ofFiles[file] += rarity * (weights.file * this.worthIn(file) + declared);
    }
    return rarity;
  }

  private addStandIns(standIns: readonly number[], ownRarity: number, holders: ReadonlySet<number>): void {
    const { counts } = this;
    counts.count(standIns);
    const rarity = Math.min(ownRarity, counts.rarity);
    for (const passage of counts.passages)
      this.ofPassages[passage] += rarity * STAND_IN_PASSAGE_WEIGHT * saturated(counts.inPassages[passage]);
    for (const file of counts.files) {
      if (holders.has(file)) continue;
      const score = rarity * WEIGHTS.standIn * this.worthIn(file);
      this.ofFiles[file] += score;
      this.ofStandIns[file] += score;
    }
  }

  /** Gives the files whose path has one of the words. */
  private addPaths(words: readonly string[], rarity: number): number[] {
    const { model, ofFiles } = this;
    const stems = words.map(readingOf(model).stemOf);
    const beginnings = words.map((word) => beginningOf(model, word));
    const isAsked = (stem: string): boolean => stems.includes(stem);
    const found: number[] = [];
    this.facts.pathKeys.forEach((key, file) => {
      if (!beginnings.some((beginning) => key.includes(beginning))) return;
      const { name, folders } = stemsOfPath(model, file);
      if (name.some(isAsked))
        ofFiles[file] += rarity * (WEIGHTS.fileName + WEIGHTS.wholeFileName / name.length);
      else if (folders.some(isAsked)) ofFiles[file] += rarity * WEIGHTS.folder;
      else return;
      found.push(file);
    });
    return found;
  }

  private worthIn(file: number): number {
    return saturated(this.counts.inFiles[file], this.facts.lengths[file] / this.facts.meanLength);
  }
}
