type IntegerArray = Uint8Array | Uint32Array | Int32Array;

/** A copy that passes to other threads without being copied again, and that they can write to. */
export function inSharedMemory<Values extends IntegerArray>(values: Values): Values {
  const SameKind = values.constructor as new (buffer: SharedArrayBuffer) => Values;
  const copy = new SameKind(new SharedArrayBuffer(values.byteLength));
  copy.set(values);
  return copy;
}
