import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { readDocument } from './documents';
import { unlessUnreadable } from './skipped';
import { type Filters, type Root, type SourceFile, walk } from './walk';

export interface ChangesJob {
  /** The files as training found them. */
  readonly known: readonly SourceFile[];
  readonly roots: readonly Root[];
  readonly settings: Filters & { readonly encoding: string; readonly tokens: string };
}

export interface Changes {
  /** Added, removed or saved again. */
  readonly files: number;
  /** The sum of the differences in size, which is the least that has been written or deleted. */
  readonly bytes: number;
}

/** Opening more files than this would cost too much. Any further ones count unseen. */
const MAX_OPENED = 200;

/** How the files differ from those that a model learnt from. Files that training would skip do not count. */
export function findChanges({ known, roots, settings }: ChangesJob): Changes {
  const unmatched = new Map(known.map((file) => [file.path, file]));
  const encoding = normalizeEncoding(settings.encoding) as string;
  const differences: number[] = [];
  let opened = 0;
  for (const file of walk(roots, settings).files) {
    const before = unmatched.get(file.path);
    unmatched.delete(file.path);
    if (before?.size === file.size && before.modifiedMs === file.modifiedMs) continue;
    const isOpened = settings.tokens === 'auto' && opened++ < MAX_OPENED;
    if (isOpened && !Array.isArray(unlessUnreadable(() => readDocument(file, encoding)))) continue;
    differences.push(Math.abs(file.size - (before?.size ?? 0)));
  }
  for (const { size, isSkipped } of unmatched.values()) if (!isSkipped) differences.push(size);
  return { files: differences.length, bytes: differences.reduce((sum, bytes) => sum + bytes, 0) };
}
