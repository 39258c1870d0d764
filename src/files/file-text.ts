import { isAscii, isUtf8 } from 'node:buffer';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { SkipReason } from './skipped';
import type { SourceFile } from './walk';

const MAX_FILE_BYTES = 256 * 2 ** 20;
const head = Buffer.alloc(64 * 2 ** 10);

/** What the decoder puts for bytes that mean nothing in the encoding. */
const UNDECODED = '\ufffd';
/** With more undecoded bytes than one in this many, the encoding is wrong rather than the file blemished. */
const CHARACTERS_PER_STRAY_BYTE = 10_000;
const DAMAGED_WORD = /\ufffd(?<=([\p{L}\p{N}_]{0,100})\ufffd)[\p{L}\p{N}_\ufffd]{0,1000}/gu;

/** A file's text with `\n` for every line end, or the reason why it has none. */
export function readText(file: SourceFile, encoding: string): { text: string } | SkipReason {
  // Reading even one byte of a cloud placeholder may download all of it.
  if (file.size > MAX_FILE_BYTES) return 'tooLarge';
  const start = readHead(file.path);
  const actualEncoding = getBOMEncoding(start) ?? encoding;
  const isUtf16 = actualEncoding.startsWith('utf-16');
  if (!isUtf16 && start.includes(0)) return 'binary';
  const bytes = start.length < head.length ? start : readFileSync(file.path);
  // A legacy encoding gives a meaning to nearly any bytes, so UTF-8 would come out garbled with no error.
  if (actualEncoding !== 'utf-8' && !isUtf16 && !isAscii(bytes) && isUtf8(bytes)) return 'encoding';
  const decoded = legacyHookDecode(bytes, encoding);
  // Valid UTF-8 may hold the replacement character on purpose.
  const text = decoded.includes(UNDECODED) && !isUtf8(bytes) ? withoutDamagedWords(decoded) : decoded;
  if (text === undefined) return 'encoding';
  return { text: text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text };
}

/** Valid until the next call. Most files fit whole. */
function readHead(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

function withoutDamagedWords(text: string): string | undefined {
  let allowed = 1 + text.length / CHARACTERS_PER_STRAY_BYTE;
  let kept = '';
  let at = 0;
  for (const { 0: rest, 1: before, index } of text.matchAll(DAMAGED_WORD)) {
    allowed -= rest.split(UNDECODED).length - 1;
    if (allowed < 0) return undefined;
    kept += `${text.slice(at, index - before.length)} `;
    at = index + rest.length;
  }
  return kept + text.slice(at);
}
