import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { languageOf } from '../text/languages';
import type { Format } from '../text/tokenize';
import type { SkipReason } from './skipped';
import type { SourceFile } from './walk';

/** A stretch of a file that is all in one format. */
export interface Section {
  readonly text: string;
  readonly format: Format;
}

const MAX_FILE_BYTES = 256 * 2 ** 20;

/** What a file has to teach, or the reason to skip it. `encoding` is a WHATWG name in lower case. */
export function readDocument({ path, size }: SourceFile, encoding: string): Section[] | SkipReason {
  if (size > MAX_FILE_BYTES) return 'tooLarge';
  const text = legacyHookDecode(readFileSync(path), encoding);
  if (text.includes('\0')) return 'binary';
  return [{ text, format: languageOf(path) ?? 'prose' }];
}
