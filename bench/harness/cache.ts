import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CACHE = resolve(__dirname, '../../.cache/bench');

/** A path that outlasts the run. */
export function keptPath(name: string): string {
  mkdirSync(CACHE, { recursive: true });
  return join(CACHE, name);
}

/** A folder that `fill` fills once. One that was left half-filled is started again. */
export function cachedFolder(name: string, fill: (folder: string) => void): string {
  const folder = keptPath(name);
  const marker = `${folder}.complete`;
  if (!existsSync(marker) || !existsSync(folder)) {
    console.error(`Preparing ${name}`);
    for (const path of [marker, folder]) rmSync(path, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    fill(folder);
    writeFileSync(marker, '');
  }
  return folder;
}

let scratch: string | undefined;

/** A path in a folder that is removed when the run ends. */
export function scratchPath(name: string): string {
  if (!scratch) {
    const folder = mkdtempSync(join(tmpdir(), 'w2v-bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    scratch = folder;
  }
  return join(scratch, name);
}
