import { isIdeographAt, joinWords, PhraseMatcher } from '../text/phrases';
import { tokensOf } from '../text/scan/tokenize';
import { fold } from '../text/spelling';
import { isStopWord } from '../text/stop-words';
import { PairCounts } from './pair-counts';
import { thinRepeats } from './repeats';
import type { Stream } from './streams';
import { countWords, sumOf } from './vocabulary';
import type { WordTable } from './word-table';

/** Each round can join what the last one found: 卷 + 积, then 卷积 + 层. */
const ROUNDS = 3;
/** A guess at enough text to find the common phrases. It bounds the time and memory of counting pairs. */
const SAMPLE_TOKENS = 2_000_000;

/** Guesses. Chinese has lower bars because its segmenter cuts terms apart that must be joined again. */
const ENGLISH = { minCount: 10, minAssociation: 0.55, maxLength: 40 };
const CHINESE = { minCount: 4, minAssociation: 0.4, maxLength: 5 };

/** Learns the phrases of the prose, adds the user's own, and makes each one token. Returns them all. */
export function joinPhrases(
  streams: readonly Stream[],
  words: WordTable,
  given: readonly string[],
): string[] {
  const prose = streams.filter((stream) => stream.language === undefined);
  const sample = sampleOf(prose);
  thinRepeats(sample, (copy) => copy === 1);
  const joiner = new PhraseJoiner(words);
  const phrases = new Set(given.map(spellingOfPhrase));
  for (let round = 0; round < ROUNDS; round++) {
    const joined = sample.map((stream) => copyOf(stream, 1));
    joiner.join(joined, [...phrases]);
    for (const phrase of findPairs(joined, words.size, joiner.spellingOf)) phrases.add(phrase);
  }
  joiner.join(prose, [...phrases]);
  return [...phrases];
}

function spellingOfPhrase(phrase: string): string {
  const [first = '', ...rest] = tokensOf(phrase, 'prose').map(({ text }) => fold(text));
  return rest.reduce(joinWords, first);
}

/** A copy of the same share of every stream. */
function sampleOf(streams: readonly Stream[]): Stream[] {
  const share = Math.min(1, SAMPLE_TOKENS / streams.reduce((sum, { ids }) => sum + ids.length, 0));
  return streams.map((stream) => copyOf(stream, share));
}

function copyOf(stream: Stream, share: number): Stream {
  return { ...stream, ids: stream.ids.slice(0, Math.ceil(share * stream.ids.length)) };
}

/** Neighbours that stand together far more often than chance, by normalised PMI (Bouma, 2009). */
function findPairs(streams: readonly Stream[], size: number, spellingOf: (id: number) => string): string[] {
  const counts = countWords(streams, size);
  const total = sumOf(counts);
  const mayJoin = counts.map((count, id) =>
    Number(count >= CHINESE.minCount && canBeInPhrase(spellingOf(id))),
  );
  const pairs = new PairCounts();
  for (const { ids } of streams) {
    for (let at = 1; at < ids.length; at++) {
      const first = ids[at - 1];
      const second = ids[at];
      if (first >= 0 && second >= 0 && first !== second && mayJoin[first] && mayJoin[second])
        pairs.add(first, second);
    }
  }
  const found: string[] = [];
  pairs.forEach((first, second, count) => {
    const isChinese = isIdeographAt(spellingOf(first), 0);
    const { minCount, minAssociation, maxLength } = isChinese ? CHINESE : ENGLISH;
    if (count < minCount || isChinese !== isIdeographAt(spellingOf(second), 0)) return;
    const association =
      Math.log((count * total) / (counts[first] * counts[second])) / Math.log(total / count);
    const phrase = joinWords(spellingOf(first), spellingOf(second));
    if (association >= minAssociation && phrase.length <= maxLength) found.push(phrase);
  });
  return found.sort();
}

/** Names from the code, lone letters and function words stay words of their own. */
function canBeInPhrase(word: string): boolean {
  return !isStopWord(word) && !/^[a-z]$|[_\p{Lu}]/u.test(word);
}

class PhraseJoiner {
  private readonly spellings = new Map<number, string>();

  constructor(private readonly words: WordTable) {}

  readonly spellingOf = (id: number): string => {
    const spelling = this.spellings.get(id) ?? this.words.at(id);
    this.spellings.set(id, spelling);
    return spelling;
  };

  /** Replaces each phrase's words with one id, in place, and adds the phrase to the words. */
  join(streams: readonly Stream[], phrases: readonly string[]): void {
    if (phrases.length === 0) return;
    const matcher = new PhraseMatcher(phrases);
    const canBegin = countWords(streams, this.words.size).map((count, id) =>
      Number(count > 0 && matcher.canBegin(this.words.at(id))),
    );
    for (const stream of streams) {
      const { ids, cuts } = stream;
      const movedCuts: number[] = [];
      let kept = 0;
      let at = 0;
      const wordAfter = (distance: number): string | undefined =>
        at + distance < ids.length && ids[at + distance] >= 0
          ? this.spellingOf(ids[at + distance])
          : undefined;
      while (at < ids.length) {
        // A phrase belongs to the passage of its first word.
        while (movedCuts.length < cuts.length && cuts[movedCuts.length] <= at) movedCuts.push(kept);
        const id = ids[at];
        const match =
          id >= 0 && canBegin[id] ? matcher.longestFrom(this.spellingOf(id), wordAfter) : undefined;
        ids[kept++] = match ? this.words.add(match.phrase) : id;
        at += match?.length ?? 1;
      }
      stream.ids = ids.subarray(0, kept);
      stream.cuts = movedCuts;
    }
  }
}
