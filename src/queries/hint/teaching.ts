import { Role } from '../../corpus/roles';
import { isTestFile } from '../../files/test-files';
import type { Model } from '../../model/model';
import { partsOf } from '../../text/spelling';
import type { Scored } from '../../vectors/top-scores';
import { entryOf, isFunctionWord } from '../lookup/lookup';
import { readingOf } from '../lookup/reading';
import { oneFormEach, otherThanFormsOf } from '../similar/neighbours';
import { partLikeness } from '../similar/relatives';
import { weakScoreOf } from '../similar/weak-score';
import { hasThinEvidence } from '../similar/word-vector';
import { companyOf } from './company';

export interface Hovered {
  readonly word: string;
  readonly vector: Float32Array;
  readonly isName: boolean;
  readonly path: string;
}

// These were set by reading hints on Scrapy and Excalidraw.
const CANDIDATES = 24;
/** Names that merely share a syntax are near too. Those that belong together also share passages, or parts. */
const BONUS = { together: 0.25, parts: 0.2 };
/** A name's worth must be this far above the weak score, and no word's this far below the best one's. */
const MARGIN = { name: 0.22, prose: 0.08, belowBest: 0.14 };
/** This worth always does, even in a small workspace where most words are near each other. */
const ENOUGH = 0.8;
/** Where tests have nearly all of a name's uses, it is offered elsewhere only if it shares a passage. */
const MIN_OUTSIDE_TESTS = 0.1;

/** The few neighbours that are worth a hint, best first. Each keeps its cosine as its score. */
export function wordsThatTeach(model: Model, { word, vector, isName, path }: Hovered, top: number): Scored[] {
  const reading = readingOf(model);
  const entry = entryOf(model, word);
  const isOther = otherThanFormsOf(model, [word]);
  const isOffered = (id: number): boolean =>
    id !== entry && model.isAnswer(id) && isOther(id) && !isFunctionWord(model, id);
  const weak = weakScoreOf(model, isName && reading.isFiltered);
  const near = model.index.nearest(vector, CANDIDATES, isOffered).filter(({ score }) => score >= weak);
  if (!reading.isFiltered) return near.slice(0, top);

  const isInTest = isTestFile(path, model.report?.corpus.roots ?? []);
  const companyWith = companyOf(model, entry);
  const parts = partsOf(word);
  const judged = oneFormEach(model, near).flatMap((scored) => {
    const other = model.words.at(scored.id);
    const { together, outsideTests } = companyWith(scored.id);
    const isOfTests = outsideTests === 0 || (outsideTests < MIN_OUTSIDE_TESTS && together === 0);
    // A rare word of prose is near the words of its few sentences. A rare name is near its siblings.
    const isChance = model.roleOf(scored.id) === Role.Word && hasThinEvidence(model, scored.id);
    if ((isOfTests && !isInTest) || isChance || bare(other) === bare(word)) return [];
    const bonus = BONUS.together * Math.sqrt(together) + BONUS.parts * partLikeness(parts, partsOf(other));
    return { scored, worth: scored.score + bonus };
  });
  judged.sort((a, b) => b.worth - a.worth);
  const bar = Math.max(
    Math.min(ENOUGH, weak + (isName ? MARGIN.name : MARGIN.prose)),
    (judged[0]?.worth ?? 0) - MARGIN.belowBest,
  );
  return judged
    .filter(({ worth }) => worth >= bar)
    .slice(0, top)
    .map(({ scored }) => scored);
}

/** `_pool` and `pools` say nothing about `pool`. */
function bare(name: string): string {
  return name.replace(/^_+|s?_*$/g, '');
}
