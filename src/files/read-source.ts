import { t } from '../runtime/wording';
import { proseSection, type Section } from '../text/markup/sections';
import { hasBadBytes } from './bad-bytes';
import { fileChunks, peek, STDIN } from './chunks';
import type { ColumnsListener } from './datasets/columns';
import { jsonLinesText, looksLikeJsonLines } from './datasets/json-lines';
import { tableText } from './datasets/table';
import { hasColumns } from './datasets/table-layout';
import { decodeChunks } from './decoding';
import { blanked, judgeDocument, readDocument, sectionsOf } from './documents';
import { datasetKindOf, unpackedName } from './file-kinds';
import { MAX_FILE_BYTES } from './file-text';
import { gunzip } from './gunzip';
import { cannotTrainOn, Refusal, type SkipReason, unlessUnreadable } from './skipped';
import { inBlocks, isGzip } from './text-blocks';
import type { FileToRead } from './walk';

export interface SourceOptions {
  /** Tokens as they stand between white space, with nothing folded or filtered. */
  readonly isWhitespace: boolean;
  readonly encoding: string;
  /** The columns of a dataset to read. */
  readonly fields: readonly string[];
  /** The paths of the files that the user named one by one. */
  readonly named: ReadonlySet<string>;
}

/**
 * The text that training takes from a file. A `document` is held whole, and the others are read as they are
 * iterated. `lines` are those of the file. An `extract` lies on no line that could be shown or read again.
 */
export type SourceText =
  | { readonly kind: 'document'; readonly sections: readonly Section[] }
  | { readonly kind: 'lines' | 'extract'; readonly sections: Iterable<Section> };

/** Hears what the report and the messages say of a file. */
export interface SourceListener {
  readonly onBadBytes?: () => void;
  readonly onColumns?: ColumnsListener;
  /** In full, why a file that was only found is skipped. It may quote the file, so no model holds it. */
  readonly onRefusal?: (message: string) => void;
}

/**
 * Hands a file's text to `use`, or gives the reason to skip it, which may come after a part has been used. A damaged
 * or unclear dataset is an error if the user named it, since one that was only found must not stop a run.
 */
export function readSource(
  file: FileToRead,
  options: SourceOptions,
  use: (text: SourceText) => void,
  listener: SourceListener = {},
): SkipReason | undefined {
  const chunks = fileChunks(file.path);
  try {
    return unlessUnreadable(() => {
      const text = textOf(file, chunks, options, listener);
      return typeof text === 'string' ? text : void use(text);
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const failure = cannotTrainOn(file.path, error);
    if (options.named.has(file.path)) throw failure;
    listener.onRefusal?.(failure.message);
    return error.reason;
  } finally {
    chunks.return(undefined);
  }
}

function textOf(
  file: FileToRead,
  chunks: Iterator<Uint8Array>,
  { isWhitespace, encoding, fields, named }: SourceOptions,
  { onBadBytes, onColumns }: SourceListener,
): SourceText | SkipReason {
  const { path } = file;
  const asDocument = (): SourceText | SkipReason => {
    const sections = readDocument(file, encoding, onBadBytes);
    return typeof sections === 'string' ? sections : { kind: 'document', sections };
  };
  const isNamed = named.has(path);
  const kindInName = datasetKindOf(path);
  if (!isNamed && !isWhitespace && !kindInName && unpackedName(path) === path) return asDocument();

  const [start, bytes] = peek(chunks);
  const isPacked = start !== undefined && isGzip(start);
  const decoded = decodeChunks(isPacked ? gunzip(bytes) : bytes, encoding);
  const [opening = '', pieces] = peek(watchingForBadBytes(decoded, onBadBytes));
  const kind = kindInName ?? (isNamed ? kindInContent(path, opening, fields) : undefined);
  const isPlainFile = !kind && !isPacked && path !== STDIN;
  if (isPlainFile && isWhitespace) return { kind: 'lines', sections: whitespaceSections(inBlocks(pieces)) };
  if (isPlainFile && file.size <= MAX_FILE_BYTES) return asDocument();
  // Scraped records may hold a stray zero.
  if ((kind ? opening.split('\n', 1)[0] : opening).includes('\0')) return 'binary';

  const records =
    kind &&
    (kind === 'table'
      ? tableText(opening, pieces, fields, onColumns)
      : jsonLinesText(pieces, fields, onColumns));
  if (isWhitespace) return { kind: 'extract', sections: whitespaceSections(records ?? inBlocks(pieces)) };
  if (records) return { kind: 'extract', sections: proseSections(records) };
  const name = unpackedName(path);
  return (
    judgeDocument(name, opening) ?? { kind: 'extract', sections: documentSections(name, inBlocks(pieces)) }
  );
}

/** Datasets also come through pipes, and under names such as `train.json` and `reviews.txt`. */
function kindInContent(
  path: string,
  opening: string,
  fields: readonly string[],
): ReturnType<typeof datasetKindOf> {
  if (looksLikeJsonLines(opening)) return 'jsonLines';
  if (path === STDIN && fields.length > 0) return opening.trimStart().startsWith('{') ? 'jsonLines' : 'table';
  return hasColumns(opening, fields) ? 'table' : undefined;
}

function* watchingForBadBytes(pieces: Iterable<string>, onBadBytes?: () => void): Generator<string> {
  for (const piece of pieces) {
    if (hasBadBytes(piece)) onBadBytes?.();
    yield piece;
  }
}

function* whitespaceSections(blocks: Iterable<string>): Generator<Section> {
  for (const text of blocks) yield { text, format: 'whitespace' };
}

function* proseSections(blocks: Iterable<string>): Generator<Section> {
  for (const text of blocks) yield blanked(proseSection(text));
}

/** Each block is read as a document of its own. */
function* documentSections(name: string, blocks: Iterable<string>): Generator<Section> {
  for (const block of blocks) {
    const sections = sectionsOf(name, block);
    if (!sections) throw new Refusal('unreadable', t('Its format cannot be read in parts. Unpack it first.'));
    yield* sections;
  }
}
