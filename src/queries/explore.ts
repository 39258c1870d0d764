import { isAbsolute, relative } from 'node:path';
import { ABSENT } from '../corpus/word-table';
import type { Model } from '../model/model';
import type { Steps } from '../runtime/steps';
import { t } from '../runtime/wording';
import type { Answer, Result } from './answer';
import { entryOf, lookUp } from './lookup/lookup';
import { hasGap, predict } from './predict/predict';
import { prepareToPredict } from './predict/probabilities';
import { MAX_QUERY_LENGTH } from './query-length';
import { anchorsOf, meaningOf, QUERY_TOO_LONG } from './similar/meaning';
import { similar } from './similar/similar';
import { withUnplacedText } from './unplaced-text';
import { searchForUses, type Use } from './uses/uses';

/** All that the explorer shows for one query. */
export type Exploration = Answer & {
  /** A gap's results are probabilities. The others' are cosines. */
  readonly kind: 'word' | 'words' | 'arithmetic' | 'gap';
  /** The words that the query was read as. */
  readonly operands: readonly { readonly word: string; readonly sign: 1 | -1 }[];
  /** How often the workspace uses the query, if it is one word. */
  readonly count: number;
  readonly expected: readonly Result[];
  readonly uses: readonly Excerpt[];
};

/** The part of a line around one use. */
export interface Excerpt {
  readonly use: Use;
  /** From the folder that was trained on. */
  readonly file: string;
  readonly before: string;
  readonly word: string;
  readonly after: string;
}

export interface ExploreRequest {
  readonly query: string;
  readonly top: number;
  readonly uses: number;
}

const EXPECTED_WORDS = 10;
const EXCERPT_REACH = { before: 24, after: 120 };

export function* explore(model: Model, { query, top, uses }: ExploreRequest): Steps<Exploration> {
  if (model.kind === 'trained') yield* prepareToPredict(model);
  const hasVector = lookUp(model, query) !== ABSENT;
  if (!hasVector && hasGap(query)) {
    return { ...predict(model, query, top), kind: 'gap', operands: [], count: 0, expected: [], uses: [] };
  }
  const meaning = meaningOf(model, query);
  const operands = 'reason' in meaning ? [] : meaning.operands;
  const isArithmetic = operands.some(({ sign }) => sign < 0) || /[+＋]/.test(query);
  const entry = entryOf(model, query);
  yield;
  const nearest = similar(model, query, top);
  yield;
  const expected = hasVector ? predict(model, query, EXPECTED_WORDS).results : [];
  return {
    ...nearest,
    kind: operands.length < 2 ? 'word' : isArithmetic ? 'arithmetic' : 'words',
    operands: anchorsOf(operands).map(({ id, sign }) => ({ word: model.words.at(id), sign })),
    count: entry === ABSENT ? 0 : model.usesOf(entry),
    expected,
    uses: (yield* excerpts(model, query, uses)).results,
  };
}

/** The lines that use a word or a longer term, or why there are none. */
export function* excerpts(model: Model, query: string, top: number): Steps<Answer<Excerpt>> {
  if (query.length > MAX_QUERY_LENGTH) return { query, results: [], ...QUERY_TOO_LONG };
  const results = (yield* searchForUses(model, query.trim(), top)).map((use) => excerptOf(model, use));
  if (results.length > 0) return { query, results };
  const reason =
    model.kind === 'imported'
      ? t('Imported vectors come with no text to find uses in.')
      : withUnplacedText(
          model,
          t('No use of "{0}" was found in the files that the model was trained on.', query),
        );
  return { query, results, reason, code: model.kind === 'imported' ? 'UNSUPPORTED' : 'NO_ANSWER' };
}

export function excerptOf(model: Model, use: Use): Excerpt {
  const { path, start, end, text } = use;
  const fromRoots = (model.report?.corpus.roots ?? []).map((root) => relative(root, path));
  return {
    use,
    file: fromRoots.find((file) => file && !file.startsWith('..') && !isAbsolute(file)) ?? path,
    before: endOf(text.slice(0, start).trimStart()),
    word: text.slice(start, end),
    after: text.slice(end, end + EXCERPT_REACH.after),
  };
}

/** So little that the word after it stays in view in a narrow column. A Chinese character is twice as wide. */
function endOf(text: string): string {
  const reach = EXCERPT_REACH.before / (/\p{sc=Han}/u.test(text) ? 2 : 1);
  return text.length > reach ? `…${text.slice(-reach).replace(/^(?:\p{Cs}|\w*[\s.]*)/u, '')}` : text;
}
