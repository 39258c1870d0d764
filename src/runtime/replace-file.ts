import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { codeOf, messageOf, UserError } from './errors';
import { t } from './wording';

/** Windows refuses to rename over a file for as long as someone is reading it. */
const RENAME_TIMEOUT_MS = 10_000;

const TEMPORARY_NAME = /^(.+)\.(\d+)\.[\da-f]{8}\.tmp$/;

/** Writes a whole file or nothing: a reader sees either the old content or the new. */
export async function replaceFile(path: string, chunks: Iterable<Uint8Array | string>): Promise<void> {
  const destination = await realpath(path).catch(() => path);
  const temporary = `${destination}.${process.pid}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    // Windows refuses to make the root of a drive, even though it exists.
    if (!existsSync(dirname(destination))) await mkdir(dirname(destination), { recursive: true });
    await removeAbandoned(destination);
    const file = await open(temporary, 'wx');
    try {
      await writeFile(file, chunks);
      await file.sync();
    } finally {
      await file.close();
    }
    await stubbornFs.retry.rename({ timeout: RENAME_TIMEOUT_MS })(temporary, destination);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    if (codeOf(error) === undefined) throw error;
    throw new UserError(t('Could not write {0} ({1}). Nothing was changed.', path, messageOf(error)));
  }
}

/** A writer that was killed leaves its temporary file, which may be as large as the model. */
export async function removeAbandoned(destination: string): Promise<void> {
  const folder = dirname(destination);
  for (const name of await readdir(folder).catch(() => [])) {
    const [, target, writer] = TEMPORARY_NAME.exec(name) ?? [];
    if (target === basename(destination) && !isRunning(Number(writer)))
      await rm(join(folder, name), { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}
