// An array in shared memory passes to other threads without being copied, and they can write to it.

type IntegerArray = Int8Array | Uint8Array | Int32Array | Uint32Array;

interface ArrayKind<Values> {
  new (buffer: SharedArrayBuffer): Values;
  readonly BYTES_PER_ELEMENT: number;
}

/** All zeros. */
export function sharedArray<Values extends IntegerArray>(Kind: ArrayKind<Values>, length: number): Values {
  return new Kind(new SharedArrayBuffer(length * Kind.BYTES_PER_ELEMENT));
}

export function inSharedMemory<Values extends IntegerArray>(values: Values): Values {
  const copy = sharedArray(values.constructor as unknown as ArrayKind<Values>, values.length);
  copy.set(values);
  return copy;
}
