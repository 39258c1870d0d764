import { isUnspacedAt } from '../text/phrases';
import type { Stream } from './streams';
import type { WordTable } from './word-table';

/** A whole word has many neighbours. A guess at the share of one from which the two are a single word. */
const MAX_NEIGHBOUR_SHARE = 0.85;
/** Fewer uses have one neighbour by chance. A guess. */
const MIN_USES = 3;

/** The phrases that begin or end in mid-word, in streams that have them joined: one neighbour all but always completes them. */
export function stumpsAmong(
  phrases: readonly string[],
  streams: readonly Stream[],
  words: WordTable,
): string[] {
  const neighbours = new Map(phrases.map((phrase) => [words.idOf(phrase), [[], []] as number[][]]));
  for (const { ids } of streams) {
    for (let at = 0; at < ids.length; at++) {
      const sides = ids[at] >= 0 ? neighbours.get(ids[at]) : undefined;
      sides?.[0].push(ids[at - 1] ?? -1);
      sides?.[1].push(ids[at + 1] ?? -1);
    }
  }
  const isOneWord = (side: number[]): boolean => {
    // What has most of the places also has the middle one.
    const usual = side.sort((a, b) => a - b)[side.length >> 1];
    if (side.length < MIN_USES || usual < 0 || !isUnspacedAt(words.at(usual), 0)) return false;
    return side.filter((id) => id === usual).length > MAX_NEIGHBOUR_SHARE * side.length;
  };
  return phrases.filter((phrase) => neighbours.get(words.idOf(phrase))?.some(isOneWord));
}
