import { passageIndexOf, type TrainedModel } from '../../model/model';
import type { Steps } from '../../runtime/steps';
import { languageOf } from '../../text/languages/languages';
import { type Scored, TopScores } from '../../vectors/top-scores';
import { fileSizesOf } from '../find/file-sizes';
import { type Term, termsOf, titleOf } from './file-terms';
import { pathLikenesses } from './path-likeness';
import { sharedWordsOf, type WeightedTerm, weightIn } from './shared-words';
import { WordFiles } from './word-files';

export interface RelatedFile {
  /** Absolute. */
  readonly file: string;
  /** Above 0. It compares the files of one answer only. */
  readonly score: number;
  /** A few, the most telling first. */
  readonly sharedWords: readonly string[];
}

/** What each sign adds to the logarithm of a score, in which the shared words count 1. */
interface Weights {
  readonly path: number;
  /** The given text uses the other file's name. */
  readonly mentions: number;
  readonly isMentioned: number;
}

// Fitted by softmax regression on the tuning half of the `related` benchmark.
const CODE: Weights = { path: 1.4, mentions: 1.5, isMentioned: 1.1 };
const PROSE: Weights = { path: 0.9, mentions: 1.7, isMentioned: 1.3 };
const LENGTH_POWER = 0.6;
/** In tokens, from where length counts. For notes 5 and 500 did worse; for code it is read off changelogs and manuals. */
const LONG_FROM = { prose: 50, code: 500 };
/** The cube of a word's rarity did better than the square, which tf-idf cosine has. */
const RARITY_POWER = 3;

/** The files that share most words, of which the paths and names are then looked at. */
const CANDIDATES = 100;
/** Bounds the time in a large workspace. It leaves out the commonest words, which say least. */
const MAX_POSTING_BYTES = 200_000;

/** The files that go with one whose present text is given, saved or not, best first. */
export function* rankRelated(
  model: TrainedModel,
  path: string,
  text: string,
  top: number,
): Steps<RelatedFile[]> {
  const isCode = languageOf(path, text) !== undefined;
  const terms = yield* weighRarest(model, termsOf(model, path, text));
  const candidates = bestByWords(model, path, terms, isCode, Math.max(CANDIDATES, top));
  yield;
  const related: RelatedFile[] = [];
  for (const { id, score } of rankWithNames(model, path, terms, isCode ? CODE : PROSE, candidates)) {
    if (related.length >= top) break;
    const sharedWords = sharedWordsOf(model, terms, id);
    if (sharedWords.length > 0) related.push({ file: model.files[id].path, score, sharedWords });
  }
  return related;
}

function* weighRarest(
  model: TrainedModel,
  terms: ReadonlyMap<number, Term>,
): Steps<Map<number, WeightedTerm>> {
  const { starts } = passageIndexOf(model).data.postings;
  const bytesOf = (entry: number): number => starts[entry + 1] - starts[entry];
  const weighted = new Map<number, WeightedTerm>();
  let bytes = 0;
  for (const [entry, { spelling, count }] of [...terms].sort(([a], [b]) => bytesOf(a) - bytesOf(b))) {
    if (bytes > MAX_POSTING_BYTES) break;
    yield;
    bytes += bytesOf(entry);
    const users = new WordFiles(model, entry);
    weighted.set(entry, {
      spelling,
      count,
      users,
      weight: (1 + Math.log(count)) * users.rarity ** RARITY_POWER,
    });
  }
  return weighted;
}

function bestByWords(
  model: TrainedModel,
  path: string,
  terms: ReadonlyMap<number, WeightedTerm>,
  isCode: boolean,
  most: number,
): Scored[] {
  const { lengths } = fileSizesOf(model);
  const sums = new Float64Array(lengths.length);
  for (const term of terms.values()) {
    const { files, counts } = term.users;
    for (let at = 0; at < files.length; at++) sums[files[at]] += weightIn(term, counts[at]);
  }
  const best = new TopScores(most);
  const longFrom = isCode ? LONG_FROM.code : LONG_FROM.prose;
  for (let file = 0; file < sums.length; file++) {
    if (sums[file] <= Math.max(0, best.scoreToBeat)) continue;
    const other = model.files[file].path;
    if (other === path) continue;
    // A long source file does go with many others. A long document, such as a changelog, merely has many words.
    const isExempt = isCode && languageOf(other) !== undefined;
    best.offer(file, isExempt ? sums[file] : sums[file] / (1 + lengths[file] / longFrom) ** LENGTH_POWER);
  }
  return best.sorted();
}

function rankWithNames(
  model: TrainedModel,
  path: string,
  terms: ReadonlyMap<number, WeightedTerm>,
  weights: Weights,
  candidates: readonly Scored[],
): Scored[] {
  const paths = candidates.map(({ id }) => model.files[id].path);
  const likenesses = pathLikenesses(model, path, paths);
  const ownTitle = titleOf(model, path).map(
    (entry) => terms.get(entry)?.users ?? new WordFiles(model, entry),
  );
  const scored = candidates.map(({ id, score }, at) => {
    const mentions = titleOf(model, paths[at]).map((entry) => {
      const term = terms.get(entry);
      return term ? strengthOfMention(term.users, term.count) : 0;
    });
    const isMentioned = ownTitle.map((users) => strengthOfMention(users, users.countIn(id)));
    const signs =
      weights.path * likenesses[at] +
      weights.mentions * meanOf(mentions) +
      weights.isMentioned * meanOf(isMentioned);
    return { id, score: (score / candidates[0].score) * Math.exp(signs) };
  });
  return scored.sort((a, b) => b.score - a.score);
}

/** From 0 to 1. A name that every file has, such as `index`, means little. */
function strengthOfMention({ rarity }: WordFiles, count: number): number {
  return (rarity * count) / (count + 1);
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value / values.length, 0);
}
