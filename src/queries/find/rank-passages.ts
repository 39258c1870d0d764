import { ABSENT } from '../../corpus/word-table';
import { passageIndexOf, type TrainedModel } from '../../model/model';
import { TopScores } from '../../vectors/top-scores';
import { entryOf, wordsInText } from '../lookup/lookup';

/** A file's best passage for a query, as training saw the file. */
export interface RankedPassage {
  /** In the model's passage index. */
  readonly passage: number;
  readonly score: number;
  /** Where a related word made the match: that word, and the query's word that it stood in for. */
  readonly via?: { readonly word: string; readonly asked: string };
}

/** The best passage of each of the files that fit a description, best first. None if nothing fits. */
export function rankPassages(model: TrainedModel, query: string, top: number): RankedPassage[] {
  const index = passageIndexOf(model);
  const scores = new Float32Array(index.size);
  for (const { start, end } of wordsInText(model, query, 'prose')) {
    const entry = entryOf(model, query.slice(start, end));
    if (entry === ABSENT) continue;
    const rarity = Math.log(1 + index.size / model.usesOf(entry));
    index.forEachPassageOf(entry, (passage, count) => {
      scores[passage] += (rarity * count) / (count + 1);
    });
  }
  const bestOfFile = new Map<number, number>();
  scores.forEach((score, passage) => {
    const file = index.data.passages.files[passage];
    if (score > (scores[bestOfFile.get(file) ?? -1] ?? 0)) bestOfFile.set(file, passage);
  });
  const best = new TopScores(top);
  for (const passage of bestOfFile.values()) best.offer(passage, scores[passage]);
  return best.sorted().map(({ id, score }) => ({ passage: id, score }));
}
