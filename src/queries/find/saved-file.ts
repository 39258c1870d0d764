import { statSync } from 'node:fs';
import { readText } from '../../files/file-text';
import { type SkipReason, unlessUnreadable } from '../../files/skipped';
import type { SourceFile } from '../../files/walk';

/** A file's present size and time. Undefined if it has gone, or is no longer a file. */
export function savedFile(path: string): SourceFile | undefined {
  const stats = unlessUnreadable(() => statSync(path));
  if (stats === 'unreadable' || !stats.isFile()) return undefined;
  return { path, size: stats.size, modifiedMs: stats.mtimeMs };
}

export function savedText(file: SourceFile | undefined, encoding: string): { text: string } | SkipReason {
  return file ? unlessUnreadable(() => readText(file, encoding)) : 'unreadable';
}

export function isSameVersion(a: SourceFile, b: SourceFile): boolean {
  return a.size === b.size && a.modifiedMs === b.modifiedMs;
}
