import { PassageIndex } from '../../corpus/passage-index';
import { ABSENT } from '../../corpus/word-table';
import { MODEL_TOO_OLD, type Model, type TrainedModel } from '../../model/model';
import { inSteps, type Steps } from '../../runtime/steps';
import { t } from '../../runtime/wording';
import { cosine } from '../../vectors/vectors';
import { type ReasonCode, type Reply, type Result, toResult } from '../answer';
import { type Excerpt, excerptOf } from '../explore';
import { lookUp } from '../lookup/lookup';
import { explainMissing } from '../lookup/missing-word';
import { readingOf } from '../lookup/reading';
import { MAX_QUERY_LENGTH } from '../query-length';
import { QUERY_TOO_LONG } from '../similar/meaning';
import { withUnplacedText } from '../unplaced-text';
import { matchesIn, type Use } from '../uses/file-matches';
import { spellingPattern } from '../uses/search-pattern';
import { type Group, groupBySense } from './groups';
import { BYTES_PER_TURN, type Sample, samplePassages } from './sample-passages';

export interface Sense {
  /** Of the uses that were sampled. */
  readonly share: number;
  readonly results: readonly Result[];
  /** The most typical lines. */
  readonly uses: readonly Excerpt[];
}

export type Senses = Reply & {
  /** The commonest first. Most words have one. */
  readonly senses: readonly Sense[];
};

const LINES_PER_SENSE = 3;

/** The ways in which a word is used. */
export function* senses(model: Model, query: string): Steps<Senses> {
  const none = (code: ReasonCode, reason: string): Senses => ({ query, senses: [], reason, code });
  if (query.length > MAX_QUERY_LENGTH) return { query, senses: [], ...QUERY_TOO_LONG };
  if (model.kind === 'imported')
    return none('UNSUPPORTED', t('Imported vectors come with no text to find uses in.'));
  if (!readingOf(model).isFiltered)
    return none(
      'UNSUPPORTED',
      t('A model of whitespace tokens does not learn from single uses, so it has no senses.'),
    );
  const { places } = model.lexicon;
  if (!(places instanceof PassageIndex) || !model.contextMap) return none('UNSUPPORTED', MODEL_TOO_OLD);
  const id = lookUp(model, query.trim());
  if (id === ABSENT) return { query, senses: [], ...explainMissing(model, query.trim()) };
  if (!model.isAnswer(id)) return none('NO_ANSWER', t('Keywords and symbols have no senses.'));

  const samples = yield* samplePassages(model, places, id);
  if (samples.length === 0)
    return none(
      'NO_ANSWER',
      withUnplacedText(
        model,
        t('No use of "{0}" was found in files of up to {1} kB.', query, BYTES_PER_TURN / 1000),
      ),
    );
  const groups = yield* groupBySense(model, id, samples);
  const found: Sense[] = [];
  for (const group of groups) {
    found.push({
      share: usesIn(group.samples) / usesIn(samples),
      results: group.neighbours.map((scored) => toResult(model, scored)),
      uses: yield* typicalLines(model, model.words.at(id), group),
    });
  }
  return { query, senses: found.sort((a, b) => b.share - a.share) };
}

function usesIn(samples: readonly Sample[]): number {
  return samples.reduce((sum, { uses }) => sum + uses.length, 0);
}

/** From the passages nearest the centre, in different files if there are enough. */
function* typicalLines(model: TrainedModel, word: string, { samples, centre }: Group): Steps<Excerpt[]> {
  const ranked = [...samples].sort((a, b) => cosine(b.vector, centre) - cosine(a.vector, centre));
  const leaders = ranked.filter((sample) => sample === ranked.find(({ path }) => path === sample.path));
  const candidates = [...new Set([...leaders, ...ranked])];
  const lines: Excerpt[] = [];
  const add = (at: number): void => {
    const use = lines.length < LINES_PER_SENSE && placeInFile(model, word, candidates[at]);
    if (use) lines.push(excerptOf(model, use));
  };
  yield* inSteps(candidates.length, add, 1);
  return lines;
}

/** A context's column leaves markup out, so the word is looked for again on its line. */
function placeInFile(model: TrainedModel, word: string, { path, uses }: Sample): Use | undefined {
  const { cell, line, column, isCode } = uses[Math.floor(uses.length / 2)];
  const pattern = new RegExp(spellingPattern(word), isCode ? 'g' : 'gi');
  return [...matchesIn(path, model.report.settings.encoding, pattern)]
    .filter((match) => match.cell === cell && match.line === line)
    .sort((a, b) => Math.abs(a.start - column) - Math.abs(b.start - column))[0];
}
