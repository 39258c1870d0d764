import { setImmediate } from 'node:timers/promises';

/** For steps of a few microseconds. */
const STEPS_PER_TURN = 500;

/** A long loop that takes turns with the thread's other work, so that a hover need not wait for its end. */
export async function inTurns(
  steps: number,
  step: (index: number) => void,
  stepsPerTurn: number = STEPS_PER_TURN,
): Promise<void> {
  for (let first = 0; first < steps; first += stepsPerTurn) {
    await setImmediate();
    for (let index = first; index < Math.min(steps, first + stepsPerTurn); index++) step(index);
  }
}
