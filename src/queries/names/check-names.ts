import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { SourceFile } from '../../files/walk';
import type { Model, TrainedModel } from '../../model/model';
import { perModel, perModelInSteps } from '../../model/per-model';
import { UserError } from '../../runtime/errors';
import { inSteps, inTurns, type Steps } from '../../runtime/steps';
import { t } from '../../runtime/wording';
import { languageOf } from '../../text/languages/languages';
import { fold } from '../../text/spelling';
import { evenlySpread } from '../../vectors/evenly-spread';
import { savedFile } from '../find/saved-file';
import { contextOf } from '../predict/predict';
import { affinities } from '../predict/probabilities';
import { likelyFiles } from '../uses/likely-files';
import { findUses, type Use } from '../uses/uses';
import { commonWords, isName, type Suspect } from './suspects';
import { typoSuspects } from './typos';
import { variantSuspects } from './variants';

/** One place of a rare name. `word` and `suggestion` have the letter case of that place. */
export interface NameFinding extends Omit<Use, 'text'> {
  readonly kind: Suspect['kind'];
  readonly word: string;
  readonly suggestion: string;
  readonly suggestionCount: number;
}

/** What the files, in these versions, say of a suspect. */
interface Verdict {
  readonly suspect: Suspect;
  readonly versions: readonly (SourceFile | undefined)[];
  readonly uses: readonly Use[];
  readonly fit: number;
}

/** Each suspect costs a file to read. Both limits are guesses at a few seconds' work. */
const MAX_SUSPECTS = 2000;
const MAX_BYTES_READ = 200e6;
/** Words from all over the vocabulary, against which the common word's fit is judged. A guess, good to about 0.02. */
const RIVALS = 500;

/** Rare names that are spelt like a common one, and stand where the model expects it. Files are read as they are now. */
export async function checkNames(
  model: Model,
  ignored: readonly string[],
  signal?: AbortSignal,
): Promise<NameFinding[]> {
  if (model.kind === 'imported') {
    throw new UserError(
      'UNSUPPORTED',
      t('Imported vectors know nothing of your files. Train a model to check names.'),
    );
  }
  signal?.throwIfAborted();
  checkFilesRemain(model);
  const isIgnored = new Set(ignored.map(fold));
  const best = new Map<number, Verdict>();
  let bytesLeft = MAX_BYTES_READ;
  const check = (suspect: Suspect): void => {
    if (isIgnored.has(fold(suspect.word))) return;
    const bytes = bytesOfFilesWith(model, suspect.entry);
    if (bytes > bytesLeft) return;
    bytesLeft -= bytes;
    const verdict = verdictOn(model, suspect);
    if (verdict.fit >= suspect.minFit && verdict.fit > (best.get(suspect.entry)?.fit ?? -1))
      best.set(suspect.entry, verdict);
  };
  const suspects = await inTurns(suspectsOf(model), signal);
  await inTurns(
    inSteps(suspects.length, (at) => check(suspects[at]), 1),
    signal,
  );
  return [...best.values()]
    .flatMap(({ suspect, uses }) => uses.map((use) => findingAt(model, suspect, use)))
    .sort((a, b) => a.path.localeCompare(b.path, 'en') || a.line - b.line || a.start - b.start);
}

/** With no line to score, no name would be listed, which would pass for an all-clear. */
function checkFilesRemain({ files, report }: TrainedModel): void {
  if (files.some(({ path, isSkipped }) => !isSkipped && existsSync(path))) return;
  throw new UserError(
    'CANNOT_READ',
    t(
      'Names cannot be checked: the files that the model learnt from are no longer in {0}. Train again.',
      report.corpus.roots.join(', '),
    ),
  );
}

const suspectsOf = perModelInSteps(function* (model: TrainedModel): Steps<Suspect[]> {
  const commons = commonWords(model);
  const typos = yield* typoSuspects(model, commons);
  const variants = yield* variantSuspects(model, commons);
  return [...typos, ...variants]
    .sort((a, b) => model.usesOf(b.common) - model.usesOf(a.common))
    .slice(0, MAX_SUSPECTS);
});

const verdictsOf = perModel(() => new Map<Suspect, Verdict>());

/** The files are read again only if their size or time has changed. */
function verdictOn(model: TrainedModel, suspect: Suspect): Verdict {
  const { word, entry, common } = suspect;
  const versions = likelyFiles(model, word).map((file) => savedFile(model.files[file].path));
  const last = verdictsOf(model).get(suspect);
  if (last && isDeepStrictEqual(last.versions, versions)) return last;
  // The limit is shared among the files, and one of them may hold all the uses.
  const uses = findUses(model, word, model.usesOf(entry) ** 2).filter(
    (use) => !isTailOf(model.words.at(common), use),
  );
  // A word alone on its line has nothing to speak against a typo.
  const fit = meanFit(model, suspect, uses) ?? (suspect.kind === 'typo' ? suspect.minFit : 0);
  // A line is a slice, and would keep all of its file's text alive.
  const verdict = { suspect, versions, uses: structuredClone(uses), fit };
  verdictsOf(model).set(suspect, verdict);
  return verdict;
}

function bytesOfFilesWith(model: TrainedModel, entry: number): number {
  const { files } = model;
  return model.filesOf(entry).reduce((sum, file) => sum + files[file].size, 0);
}

/** Whether the word is all there, but its first letter was read apart: `(f)oreign`, `C:\Windows`. */
function isTailOf(word: string, { text, start, end }: Use): boolean {
  return fold(text.slice(0, end).replace(/[()[\]]/g, '')).endsWith(fold(word)) && end - start < word.length;
}

/** The share of rivals that the common word fits a place at least as well as, averaged over the places that have a context. */
function meanFit(model: TrainedModel, { entry, common }: Suspect, uses: readonly Use[]): number | undefined {
  const ids = [common, ...evenlySpread(model.size, RIVALS)];
  const fits = uses.flatMap(({ path, text, start, end }) => {
    const format = (isName(model, entry) && languageOf(path)) || 'prose';
    const context = contextOf(model, { before: text.slice(0, start), after: text.slice(end) }, format);
    if (context.length === 0) return [];
    const [own, ...rivals] = affinities(model, context, ids);
    return rivals.filter((rival) => rival <= own).length / rivals.length;
  });
  return fits.length > 0 ? fits.reduce((sum, fit) => sum + fit) / fits.length : undefined;
}

function findingAt(
  model: Model,
  { kind, word: spelling, common }: Suspect,
  { text, ...place }: Use,
): NameFinding {
  const word = text.slice(place.start, place.end);
  const known = model.words.at(common);
  const suggestion = word === spelling ? known : inCaseOf(word, known);
  return { kind, word, suggestion, suggestionCount: model.usesOf(common), ...place };
}

/** Prose is folded in the model, so a capital has to be put back. */
function inCaseOf(pattern: string, word: string): string {
  if (pattern === pattern.toUpperCase()) return word.toUpperCase();
  return /^\p{Lu}/u.test(pattern) ? word[0].toUpperCase() + word.slice(1) : word;
}
