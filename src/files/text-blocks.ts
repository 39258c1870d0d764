import { closeSync, openSync, readSync } from 'node:fs';
import { UserError } from '../runtime/errors';
import { t } from '../runtime/wording';
import { isAsciiSpace, MAX_TOKEN_LENGTH } from '../text/scan/whitespace';
import { hasBadBytes } from './bad-bytes';
import { decoderFor } from './decoding';

const BLOCK_BYTES = 2 ** 20;

/** A file of any size as text, in blocks that end at a line's end, or failing that between two tokens. */
export function* textBlocks(path: string, encoding: string, onBadBytes?: () => void): Generator<string> {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(BLOCK_BYTES);
    let length = readSync(file, buffer);
    if (isGzip(buffer.subarray(0, length)))
      throw new UserError('BAD_FILE', t('{0} is gzipped. Unpack it first.', path));
    const decoder = decoderFor(buffer.subarray(0, length), encoding);
    let rest = '';
    while (length > 0) {
      let text = rest + decoder.decode(buffer.subarray(0, length), { stream: true });
      length = readSync(file, buffer);
      if (length === 0) text += decoder.decode();
      if (hasBadBytes(text)) onBadBytes?.();
      const cut = length > 0 ? text.lastIndexOf('\n') + 1 || afterLastSpace(text) : text.length;
      yield text.slice(0, cut);
      // What is kept of an endless token is still too long to count as one.
      rest = cut > 0 ? text.slice(cut) : text.slice(-MAX_TOKEN_LENGTH - 1);
    }
  } finally {
    closeSync(file);
  }
}

export function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

function afterLastSpace(text: string): number {
  let at = text.length;
  while (at > 0 && !isAsciiSpace(text.charCodeAt(at - 1))) at--;
  return at;
}
