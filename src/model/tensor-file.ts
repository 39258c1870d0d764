// The safetensors layout: a 64-bit header length, a JSON header, then the tensors back to back. The header's
// metadata comes first and holds the format's name, its version and a checksum of all that follows.

import { type FileHandle, open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { roundUp } from '../kernel/memory-plan';
import { UserError } from '../runtime/errors';
import { replaceFile } from '../runtime/replace-file';
import { t } from '../runtime/wording';

const arrayTypes = { F32: Float32Array, U32: Uint32Array, I8: Int8Array, U8: Uint8Array };

export type TensorValues = Float32Array | Uint32Array | Int8Array | Uint8Array;

export interface Tensor {
  readonly values: TensorValues;
  /** Defaults to one dimension. */
  readonly shape?: readonly number[];
}

export interface TensorFile {
  readonly tensors: Readonly<Record<string, Required<Tensor>>>;
  readonly checksum: string;
}

/** Gives the array to read a tensor into, for a caller that needs it in a particular memory. */
type Placer = (name: string, shape: readonly number[]) => TensorValues | undefined;

interface TensorEntry {
  readonly dtype: keyof typeof arrayTypes;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

const FORMAT_VERSION = 1;
const SIGNATURE = '{"__metadata__":{"format":"word2vec-explorer",';
const LENGTH_BYTES = 8;
const MAX_HEADER_BYTES = 2 ** 20;
/** Node reads less than 2 GiB at a time, and a slice this small is still in the cache for its checksum. */
const SLICE_BYTES = 2 ** 22;

export async function writeTensorFile(
  path: string,
  tensors: Readonly<Record<string, Tensor>>,
): Promise<void> {
  // Wide elements go first, so that every tensor is aligned.
  const ordered = Object.entries(tensors).sort(
    ([, a], [, b]) => b.values.BYTES_PER_ELEMENT - a.values.BYTES_PER_ELEMENT,
  );
  const entries: Record<string, TensorEntry> = {};
  let offset = 0;
  for (const [name, { values, shape = [values.length] }] of ordered) {
    entries[name] = { dtype: dtypeOf(values), shape, data_offsets: [offset, offset + values.byteLength] };
    offset += values.byteLength;
  }
  const slices = ordered.flatMap(([, { values }]) => slicesOf(values));
  await replaceFile(path, [headerOf(entries, await checksumOf(entries, slices)), ...slices]);
}

/** Returns a whole, verified file or throws. */
export async function readTensorFile(path: string, place?: Placer): Promise<TensorFile> {
  const file = await open(path);
  try {
    if (!(await hasSignature(file))) throw new UserError(await describeStranger(file, path));
    return await readVerified(file, path, place);
  } finally {
    await file.close();
  }
}

/** Whether the file is one of ours, whole or not, or is empty: in either case it is safe to replace. */
export async function isReplaceable(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const stats = await file.stat();
    return stats.isFile() && (stats.size === 0 || (await hasSignature(file)));
  } finally {
    await file.close();
  }
}

async function readVerified(file: FileHandle, path: string, place?: Placer): Promise<TensorFile> {
  const damaged = (how: string): UserError =>
    new UserError(t('The model {0} is damaged: {1}. Train or import again to replace it.', path, how));
  const { size } = await file.stat();
  const headerLength = Number((await readBytes(file, 0, LENGTH_BYTES)).readBigUInt64LE());
  const dataStart = LENGTH_BYTES + headerLength;
  if (headerLength > MAX_HEADER_BYTES || dataStart > size) throw damaged(t('its header is cut short'));
  const headerBytes = await readBytes(file, 0, dataStart);
  const header = parseHeader(headerBytes.toString('utf8', LENGTH_BYTES));
  if (!header) throw damaged(t('its header cannot be read'));
  const { version, checksum, entries } = header;
  if (version > FORMAT_VERSION) {
    throw new UserError(
      t(
        'The model {0} has format {1}, from a newer version of Word2Vec Explorer. Update, or train again.',
        path,
        version,
      ),
    );
  }
  if (!headerOf(entries, checksum).equals(headerBytes)) throw damaged(t('its header has changed'));

  const tensors: Record<string, Required<Tensor>> = {};
  let position = dataStart;
  for (const [name, { dtype, shape, data_offsets }] of Object.entries(entries)) {
    const bytes = data_offsets[1] - data_offsets[0];
    if (position + bytes > size) throw damaged(t('it is cut short'));
    const length = shape.reduce((product, extent) => product * extent, 1);
    if (length * arrayTypes[dtype].BYTES_PER_ELEMENT !== bytes) throw damaged(t('its header has changed'));
    tensors[name] = { values: place?.(name, shape) ?? new arrayTypes[dtype](length), shape };
    position += bytes;
  }
  const slices = Object.values(tensors).flatMap(({ values }) => slicesOf(values));
  if (position !== size || (await checksumOf(entries, readInto(slices, file, dataStart))) !== checksum)
    throw damaged(t('its checksum does not match'));
  return { tensors, checksum };
}

/** Gives each slice once it is filled. The next is being read meanwhile. */
async function* readInto(
  slices: readonly Uint8Array[],
  file: FileHandle,
  start: number,
): AsyncIterable<Uint8Array> {
  let position = start;
  let filled: Uint8Array | undefined;
  for (const slice of slices) {
    const reading = file.read(slice, 0, slice.length, position);
    if (filled) yield filled;
    position += (await reading).bytesRead;
    filled = slice;
  }
  if (filled) yield filled;
}

function headerOf(entries: Record<string, TensorEntry>, checksum: string): Buffer {
  const metadata = `${SIGNATURE}"version":"${FORMAT_VERSION}","checksum":"${checksum}"},`;
  const json = metadata + JSON.stringify(entries).slice(1);
  const header = Buffer.alloc(LENGTH_BYTES + roundUp(json.length, LENGTH_BYTES), ' ');
  header.writeBigUInt64LE(BigInt(header.length - LENGTH_BYTES));
  header.write(json, LENGTH_BYTES);
  return header;
}

function parseHeader(
  json: string,
): { version: number; checksum: string; entries: Record<string, TensorEntry> } | undefined {
  try {
    const { __metadata__: metadata, ...entries } = JSON.parse(json);
    const version = Number(metadata.version);
    const isSound = ({ dtype, shape, data_offsets: [start, end] }: TensorEntry): boolean =>
      Object.hasOwn(arrayTypes, dtype) && shape.every(Number.isInteger) && end >= start;
    const isReadable = version > FORMAT_VERSION || Object.values<TensorEntry>(entries).every(isSound);
    return isReadable ? { version, checksum: metadata.checksum, entries } : undefined;
  } catch {
    return undefined;
  }
}

async function checksumOf(
  entries: Record<string, TensorEntry>,
  slices: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<string> {
  let sum = crc32(JSON.stringify(entries));
  for await (const slice of slices) sum = crc32(slice, sum);
  return sum.toString(16).padStart(8, '0');
}

function dtypeOf(values: TensorValues): TensorEntry['dtype'] {
  const dtypes = Object.keys(arrayTypes) as TensorEntry['dtype'][];
  return dtypes.find((dtype) => values instanceof arrayTypes[dtype]) as TensorEntry['dtype'];
}

function slicesOf({ buffer, byteOffset, byteLength }: TensorValues): Uint8Array[] {
  return Array.from({ length: Math.ceil(byteLength / SLICE_BYTES) }, (_, index) => {
    const start = index * SLICE_BYTES;
    return new Uint8Array(buffer, byteOffset + start, Math.min(SLICE_BYTES, byteLength - start));
  });
}

async function hasSignature(file: FileHandle): Promise<boolean> {
  return (
    (await file.stat()).isFile() &&
    (await readBytes(file, LENGTH_BYTES, SIGNATURE.length)).toString() === SIGNATURE
  );
}

async function describeStranger(file: FileHandle, path: string): Promise<string> {
  const { size } = await file.stat();
  if (size === 0) return t('{0} is empty, not a model. Train or import to replace it.', path);
  return t('{0} is not a Word2Vec Explorer model. Vectors from other tools need importing first.', path);
}

async function readBytes(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}
