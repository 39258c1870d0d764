import type { Passage, PassageIndex } from '../../corpus/passage-index';
import { readText } from '../../files/file-text';
import { unlessUnreadable } from '../../files/skipped';
import type { TrainedModel } from '../../model/model';
import { inSteps, type Steps } from '../../runtime/steps';
import { evenlySpread } from '../../vectors/evenly-spread';
import { contextsIn, type UseContext } from '../context/contexts-in-text';
import { vectorOfUses } from '../context/use-vector';

/** The uses of a word in one passage. They count as one, since they nearly always share a sense. */
export interface Sample {
  readonly path: string;
  readonly passage: Passage;
  readonly uses: readonly UseContext[];
  readonly vector: Float32Array;
}

/** Enough that a sense with a fifth of them still has a dozen. */
const MAX_PASSAGES = 60;
/** A passage costs a scan of its file. These keep one turn under 100 ms, and all of them to about a second. */
export const BYTES_PER_TURN = 300_000;
const MAX_BYTES = 6_000_000;

/** Evenly spread passages of a word, as the files have them now. */
export function* samplePassages(model: TrainedModel, index: PassageIndex, id: number): Steps<Sample[]> {
  const turns = planTurns(model, index, id);
  const found: Omit<Sample, 'vector'>[] = [];
  const read = (turn: number): void => {
    const file = model.files[turns[turn][0].file];
    const content = unlessUnreadable(() => readText(file, model.report.settings.encoding));
    if (typeof content === 'string' || content.text.length > BYTES_PER_TURN) return;
    const uses = contextsIn(model, file.path, content.text, model.words.at(id), turns[turn]);
    for (const passage of turns[turn])
      found.push({ path: file.path, passage, uses: uses.filter((use) => holds(passage, use)) });
  };
  yield* inSteps(turns.length, read, 1);

  // A name and the prose about it have unlike contexts and the same meaning, so only the commoner kind counts.
  const all = found.flatMap(({ uses }) => uses);
  const isCode = 2 * all.filter((use) => use.isCode).length >= all.length;
  const samples: Sample[] = [];
  const embed = (at: number): void => {
    const uses = found[at].uses.filter((use) => use.isCode === isCode);
    if (uses.length > 0) samples.push({ ...found[at], uses, vector: vectorOfUses(model, uses) });
  };
  yield* inSteps(found.length, embed, 1);
  return samples;
}

/** The passages to read in each turn, all from one file. */
function planTurns(model: TrainedModel, index: PassageIndex, id: number): Passage[][] {
  const sizeOf = (passage: number): number => model.files[index.data.passages.files[passage]].size;
  const all: number[] = [];
  index.forEachPassageOf(id, (passage) => void (sizeOf(passage) <= BYTES_PER_TURN && all.push(passage)));
  const spread = (most: number): number[] => evenlySpread(all.length, most).map((at) => all[at]);
  let most = MAX_PASSAGES;
  while (spread(most).reduce((bytes, passage) => bytes + sizeOf(passage), 0) > MAX_BYTES) most--;

  const turns: Passage[][] = [];
  for (const chosen of spread(most)) {
    const [passage, last] = [index.at(chosen), turns.at(-1)];
    const fits = last?.[0].file === passage.file && (last.length + 1) * sizeOf(chosen) <= BYTES_PER_TURN;
    if (fits) last.push(passage);
    else turns.push([passage]);
  }
  return turns;
}

function holds({ cell, firstLine, lastLine }: Passage, use: UseContext): boolean {
  return use.cell === cell && use.line >= firstLine && use.line <= lastLine;
}
