import { randomUUID } from 'node:crypto';
import { mkdir, open, realpath, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { codeOf, messageOf, UserError } from './errors';
import { t } from './wording';

/** Windows refuses to rename over a file for as long as someone is reading it. */
const RENAME_TIMEOUT_MS = 10_000;

/** Writes a whole file or nothing: a reader sees either the old content or the new. */
export async function replaceFile(path: string, chunks: Iterable<Uint8Array | string>): Promise<void> {
  const destination = await realpath(path).catch(() => path);
  const temporary = `${destination}.${process.pid}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    await mkdir(dirname(destination), { recursive: true });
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
