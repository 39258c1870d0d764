import { setTimeout } from 'node:timers/promises';

/** Repeats `check` until it no longer throws. The limit only stops a hang: it is no measure of speed. */
export async function eventually<Result>(check: () => Result | PromiseLike<Result>): Promise<Result> {
  const deadline = Date.now() + 40_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
