import { totalmem } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { codeOf } from './errors';

const OUT_OF_MEMORY_CODES = ['ERR_WORKER_OUT_OF_MEMORY', 'ERR_MEMORY_ALLOCATION_FAILED', 'ENOMEM'];
/** V8 gives no code when an `ArrayBuffer` or a WebAssembly memory cannot be had. */
const FAILED_ALLOCATION = /allocation failed|could not allocate memory|out of memory/i;

/** Whether a thread's heap was full or an allocation failed. */
export function isOutOfMemory(error: unknown): boolean {
  if (error instanceof RangeError && FAILED_ALLOCATION.test(error.message)) return true;
  return OUT_OF_MEMORY_CODES.includes(codeOf(error) ?? '');
}

/** A container may allow less than the computer has. */
export function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

/** Typed arrays are freed only by a full collection, which a thread that merely waits never triggers. */
export function collectGarbage(): void {
  collector()?.();
}

let borrowed: (() => void) | undefined;
/** Another thread may clear the flag just as this one has set it. */
const ATTEMPTS = 5;

/** V8 gives `gc` to a context made under a flag. That flag is the whole process's, so it is put back as it was. */
export function collector(): (() => void) | undefined {
  borrowed ??= runInNewContext('globalThis.gc');
  for (let attempt = 0; !borrowed && attempt < ATTEMPTS; attempt++) {
    setFlagsFromString('--expose-gc');
    borrowed = runInNewContext('globalThis.gc');
    setFlagsFromString('--no-expose-gc');
  }
  return borrowed;
}
