import { collectGarbage } from '../runtime/memory';
import { closeGaps, type Stream } from './streams';

/** A guess at the distinct words from which a collection frees enough to be worth its time. */
const MANY_WORDS = 500_000;

/** Frees the tables that one stage has left behind, and the room that `shrunk` streams have, before the next stage. */
export function freeMemory(distinctWords: number, shrunk: readonly Stream[] = []): void {
  if (distinctWords <= MANY_WORDS) return;
  closeGaps(shrunk);
  collectGarbage();
}
