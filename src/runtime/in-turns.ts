import { setImmediate } from 'node:timers/promises';

/** For items that take a few microseconds. */
const ITEMS_PER_TURN = 500;

/** A long loop that takes turns with the thread's other work, so that a hover need not wait for its end. */
export async function inTurns(
  items: number,
  visit: (index: number) => void,
  itemsPerTurn: number = ITEMS_PER_TURN,
): Promise<void> {
  for (let first = 0; first < items; first += itemsPerTurn) {
    await setImmediate();
    for (let index = first; index < Math.min(items, first + itemsPerTurn); index++) visit(index);
  }
}
