import { prepare, prepareTheRest } from '../api/warm-up';
import type { Model } from '../model/model';

/** Longer than the gap between two keystrokes. */
const IDLE_MS = 300;

let timer: NodeJS.Timeout | undefined;
let idleWork: AbortController | undefined;

/** Readies a model for a request. What only later ones may need is built once none has come for a while. */
export function warmUp(model: Model): Promise<void> {
  clearTimeout(timer);
  idleWork?.abort();
  timer = setTimeout(() => {
    idleWork = new AbortController();
    const { signal } = idleWork;
    prepareTheRest(model, signal).catch((error) => signal.aborted || console.warn(error));
  }, IDLE_MS).unref();
  return prepare(model);
}
