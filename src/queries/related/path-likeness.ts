import { extname } from 'node:path';
import type { TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';
import { tokensOf } from '../../text/scan/tokenize';
import { partsOf } from '../../text/spelling';
import { readingOf } from '../lookup/reading';

/**
 * How alike each of the `others` is to `path`, from 0 to 1: the cosine of the words in their folders' and files' names.
 * A word counts by how few of these paths have it, so the folders above them all count for next to nothing.
 */
export function pathLikenesses(model: TrainedModel, path: string, others: readonly string[]): number[] {
  const paths = [path, ...others].map((each) => wordsOfPath(model, each));
  const spread = new Map<string, number>();
  for (const words of paths) for (const word of words) spread.set(word, (spread.get(word) ?? 0) + 1);
  const weightOf = (words: readonly string[]): number =>
    words.reduce((sum, word) => sum + Math.log(paths.length / (spread.get(word) ?? 1)) ** 2, 0);
  const own = new Set(paths[0]);
  const ownWeight = weightOf(paths[0]);
  return paths.slice(1).map((words) => {
    const shared = weightOf(words.filter((word) => own.has(word)));
    return shared && shared / Math.sqrt(ownWeight * weightOf(words));
  });
}

const wordsByName: (model: TrainedModel) => Map<string, string[]> = perModel(() => new Map());

function wordsOfPath(model: TrainedModel, path: string): string[] {
  const known = wordsByName(model);
  const words = new Set<string>();
  for (const name of path.slice(0, path.length - extname(path).length).split(/[\\/]/)) {
    const stems = known.get(name) ?? stemsOf(model, name);
    known.set(name, stems);
    for (const stem of stems) words.add(stem);
  }
  return [...words];
}

/** The tokenizer divides what has no spaces or capitals to go by, such as Chinese. */
function stemsOf(model: TrainedModel, name: string): string[] {
  return tokensOf(partsOf(name).join(' '), 'prose').map(({ text }) => readingOf(model).stemOf(text));
}
