import { counted, t } from '../runtime/wording';

/** A decoder puts U+FFFD for bytes that mean nothing in its encoding. The tokenizers read it as a gap. */
export function hasBadBytes(text: string): boolean {
  return text.includes('\ufffd');
}

export function badBytesWarning(files: number, encoding: string): string {
  return t(
    '{0} had bytes that are not valid text, so some words were split or lost. Files are read as {1}; for another encoding, set word2vec.encoding or --encoding.',
    counted(files, 'file'),
    encoding,
  );
}
