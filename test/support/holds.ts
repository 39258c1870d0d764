import assert from 'node:assert/strict';

/** A later version may add to what was recorded. */
export function assertHolds(actual: unknown, recorded: unknown, where: string) {
  if (typeof recorded !== 'object' || Array.isArray(recorded))
    return assert.deepEqual(actual, recorded, where);
  for (const [key, value] of Object.entries(recorded as object)) assertHolds(Object(actual)[key], value, key);
}
