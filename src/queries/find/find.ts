import { parse } from 'node:path';
import type { Passage } from '../../corpus/passage-index';
import type { LineRange } from '../../corpus/passages';
import { type Model, passageIndexOf, type TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';
import type { Steps } from '../../runtime/steps';
import { t } from '../../runtime/wording';
import { type Answer, noAnswer } from '../answer';
import { type Excerpt, excerptOf } from '../explore';
import { MAX_QUERY_LENGTH } from '../query-length';
import { QUERY_TOO_LONG } from '../similar/meaning';
import { withUnplacedText } from '../unplaced-text';
import type { Use } from '../uses/uses';
import { standingOf } from './enclosing-name';
import { bestRemaining, indexedModel } from './indexed-model';
import { fitOf, usesOfTerms, type Wanted, wantedBy } from './line-fit';
import { PresentFile } from './present-file';
import { type RankedPassage, rankPassages } from './rank-passages';
import { isSameVersion, savedFile, savedText } from './saved-file';

/** A file's best passage, as the file has it now. The excerpt is of its line that fits the query best. */
export interface FoundPassage extends Excerpt, Omit<LineRange, 'cell'>, Omit<RankedPassage, 'passage'> {
  /** The declaration or heading that the line belongs to. */
  readonly title?: string;
  /** As much of the line as a row has room for. */
  readonly lineText: string;
}

/** About what a quick pick shows of a line. */
const ROW_LENGTH = 100;

/** The files of the last answer, most of which the next keystroke shows again. */
const shownBy = perModel((_model: TrainedModel) => ({ files: new Map<string, PresentFile>() }));

/** The passages that fit a description, the best of each file. Only the files that are listed are read. */
export function* find(given: Model, query: string, top: number): Steps<Answer<FoundPassage>> {
  if (query.length > MAX_QUERY_LENGTH) return { query, results: [], ...QUERY_TOO_LONG };
  const model = indexedModel(given);
  if ('reason' in model) return { query, results: [], ...model };

  const termUses = yield* usesOfTerms(model);
  const earlier = shownBy(model).files;
  const shown = new Map<string, PresentFile>();
  const results = yield* bestRemaining(
    top,
    (most) => rankPassages(model, query, most),
    ({ passage, ...ranked }): FoundPassage | undefined => {
      const trained = passageIndexOf(model).at(passage);
      const { path } = model.files[trained.file];
      const file = readAgain(model, path, earlier.get(path));
      if (!file) return undefined;
      shown.set(path, file);
      const wanted = wantedBy(model, `${query} ${ranked.via?.word ?? ''}`, termUses);
      const place = placeIn(model, file, trained, wanted);
      return place && { ...place, ...ranked };
    },
  );
  shownBy(model).files = shown;
  if (results.length > 0) return { query, results };
  return {
    query,
    results,
    ...noAnswer(
      'NO_ANSWER',
      withUnplacedText(model, t('Nothing fits "{0}". Try words that the files would use.', query)),
    ),
  };
}

function readAgain(model: TrainedModel, path: string, earlier?: PresentFile): PresentFile | undefined {
  const version = savedFile(path);
  if (!version) return undefined;
  if (earlier && isSameVersion(earlier.version, version)) return earlier;
  const read = savedText(version, model.report.settings.encoding);
  return typeof read === 'string' ? undefined : new PresentFile(model, version, read.text);
}

function placeIn(
  model: TrainedModel,
  file: PresentFile,
  trained: Passage,
  wanted: Wanted,
): Omit<FoundPassage, 'score'> | undefined {
  const isUnchanged = isSameVersion(file.version, model.files[trained.file]);
  const range = isUnchanged ? trained : findAgain(file, trained, wanted);
  const use = range && bestLine(file, range, wanted);
  if (!range || !use) return undefined;
  const { firstLine, lastLine } = range;
  const excerpt = excerptOf(model, use);
  const whole = use.text.trim();
  const shortened = whole.length > ROW_LENGTH ? excerpt.before + excerpt.word + excerpt.after : whole;
  const lineText = shortened.replaceAll('\t', ' ');
  return { ...excerpt, firstLine, lastLine, lineText, title: file.titleAt(use.line, use.cell) };
}

/**
 * A model holds no text to compare a changed file with. So this takes the passage that now holds most of the query,
 * and of equals the nearest. Undefined if the query's words have left the file, and are not in its name.
 */
function findAgain(file: PresentFile, trained: LineRange, wanted: Wanted): LineRange | undefined {
  const [best] = file
    .passages()
    .map((range) => {
      const lines = file.linesOf(range.cell).slice(range.firstLine, range.lastLine + 1);
      const words = lines.filter(wanted.mayBeIn).flatMap((line) => file.wordsOf(line));
      return {
        range,
        score: Math.fround(fitOf(words, wanted).score),
        cellsAway: Math.abs((range.cell ?? 0) - (trained.cell ?? 0)),
        linesAway: Math.abs(range.firstLine - trained.firstLine),
      };
    })
    .sort((a, b) => b.score - a.score || a.cellsAway - b.cellsAway || a.linesAway - b.linesAway);
  const isNamed = fitOf(file.wordsOf(parse(file.version.path).name), wanted).score > 0;
  return best?.score > 0 || isNamed ? best?.range : undefined;
}

/** Of lines that fit alike, the one of the best standing, and then the first. */
function bestLine(
  file: PresentFile,
  { cell, firstLine, lastLine }: LineRange,
  wanted: Wanted,
): Use | undefined {
  const lines = file.linesOf(cell);
  const rows = lines
    .slice(firstLine, lastLine + 1)
    .map((text, at) => ({ text, line: firstLine + at, opening: text.search(/[\p{L}\p{N}]/u) }))
    .filter(({ opening }) => opening >= 0)
    .map((row) => ({ row, fit: fitOf(wanted.mayBeIn(row.text) ? file.wordsOf(row.text) : [], wanted) }));
  const highest = rows.reduce((most, { fit }) => Math.max(most, fit.score), 0);
  const [best] = rows
    .filter(({ fit }) => fit.score === highest)
    .map(({ row, fit }) => ({ row, word: fit.word, standing: standingOf(lines, row.line) }))
    .sort((a, b) => b.standing - a.standing);
  if (!best) return undefined;
  const {
    word,
    row: { text, line, opening },
  } = best;
  // A passage may fit by its file's name alone, and a word that was respelt has no span.
  const { start, end } = word && word.start >= 0 ? word : { start: opening, end: opening };
  return { path: file.version.path, cell, line, start, end, text };
}
