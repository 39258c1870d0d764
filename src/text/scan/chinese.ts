import type { TokenSink } from './tokens';

/** `Intl.Segmenter` takes quadratic time on Node 20, so a longer run goes to it in pieces. */
const PIECE_LENGTH = 200;

let segmenter: Intl.Segmenter | undefined;

/** Splits a run of ideographs into dictionary words. `corpus/phrases.ts` joins the workspace's own terms. */
export function scanIdeographs(text: string, start: number, end: number, sink: TokenSink): void {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  let at = start;
  while (at < end) {
    const pieceEnd = Math.min(at + PIECE_LENGTH, end);
    const pieceStart = at;
    for (const { segment } of segmenter.segment(text.slice(pieceStart, pieceEnd))) {
      const wordEnd = at + segment.length;
      // The cut may have split this word, so the next piece starts with it.
      if (wordEnd === pieceEnd && pieceEnd < end && at > pieceStart) break;
      sink.token(text, at, wordEnd);
      at = wordEnd;
    }
  }
}
