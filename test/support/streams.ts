import type { Stream } from '../../src/corpus/streams';
import type { WordTable } from '../../src/corpus/word-table';
import { Boundary } from '../../src/text/scan/tokens';

const marks: Record<string, Boundary> = {
  '/': Boundary.Context,
  '.': Boundary.Sentence,
  ',': Boundary.Phrase,
};

/** A stream from words and the marks `/`, `.` and `,`, all with spaces between them. */
export function streamOf(words: WordTable, text: string, language?: string): Stream {
  const ids = Int32Array.from(text.split(' '), (token) => marks[token] ?? words.add(token));
  return { file: 0, section: 0, language, ids, firstPassage: 0, cuts: [] };
}

export function textOfStream(words: WordTable, { ids }: Stream) {
  const markOf = (id: number) => Object.keys(marks).find((mark) => marks[mark] === id);
  return Array.from(ids, (id) => markOf(id) ?? words.at(id)).join(' ');
}
