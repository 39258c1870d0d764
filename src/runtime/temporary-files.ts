// A temporary file's name says who writes it, so that anyone can tell when it has been abandoned.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, statSync, unlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf } from './errors';

const TEMPORARY_NAME = /^w2v-([\da-f]{8})-(\d+)-[\da-f]{8}\.tmp$/;

/** A folder may be shared with other computers and containers, whose process ids mean nothing here. */
const thisHost = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);

/** After this long, a file counts as abandoned even if its writer is elsewhere or its id is in use again. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

export function temporaryFileIn(folder: string): string {
  return join(folder, `w2v-${thisHost}-${process.pid}-${randomUUID().slice(0, 8)}.tmp`);
}

/** Clears away what killed writers left, each as large as a model, and the files of a process about to end. */
export function removeAbandoned(folder: string, endingPid?: number): void {
  bestEffort(() => {
    for (const name of readdirSync(folder)) {
      const [, host, pid] = TEMPORARY_NAME.exec(name) ?? [];
      if (!host) continue;
      const path = join(folder, name);
      const hasEnded = host === thisHost && (Number(pid) === endingPid || !isRunning(Number(pid)));
      bestEffort(() => {
        if (hasEnded || Date.now() - statSync(path).mtimeMs > ABANDONED_AFTER_MS) unlinkSync(path);
      });
    }
  });
}

export function removeTemporary(path: string): void {
  bestEffort(() => unlinkSync(path));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** Tidying never stands in the way of the work: what stays is found next time. */
function bestEffort(tidy: () => void): void {
  try {
    tidy();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
  }
}
