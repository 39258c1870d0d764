import { collectGarbage } from './memory';

/**
 * The last call of a thread that has held large arrays. At its end, Node waits for V8's compiler threads, and
 * one of those may be waiting for this thread to collect garbage: https://github.com/nodejs/node/issues/54918.
 * `process.exit` waits for them too. A collection now frees them, and leaves them room to finish.
 */
export function prepareToExit(): void {
  collectGarbage();
}
