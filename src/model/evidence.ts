import type { Lexicon } from '../corpus/corpus';
import { fileCountOf } from '../corpus/word-files';
import type { WordTable } from '../corpus/word-table';
import { isStopWord } from '../text/stop-words';

/** Code has far more local names to hold back than prose has rare words. */
const MAX_EVIDENCE = { code: 0.75, prose: 0.45 };
/** A word with this many uses has half the evidence that uses can give. */
const HALF_EVIDENCE_USES = 20;

/**
 * How well attested each word is: half by how often it is used, half by in how many files. Function words and
 * lone characters get none, since they stand everywhere and say little.
 */
export function evidenceOf(words: WordTable, lexicon: Lexicon, isCode: boolean): Float32Array {
  const most = isCode ? MAX_EVIDENCE.code : MAX_EVIDENCE.prose;
  return new Float32Array(words.size).map((_, id) => {
    const word = words.at(id);
    if (word.length === 1 || isStopWord(word)) return 0;
    const uses = distinctUses(lexicon, id);
    const byUses = uses / (uses + HALF_EVIDENCE_USES);
    const byFiles = 1 - 1 / Math.max(1, fileCountOf(lexicon.wordFiles, id));
    return (most * (byUses + byFiles)) / 2;
  });
}

/** A word's uses, or fewer where most of them are copies of the same lines. */
export function distinctUses({ uses, trainingCounts }: Lexicon, id: number): number {
  return Math.min(uses[id], trainingCounts[id]);
}
