import assert from 'node:assert/strict';
import { errorCodes } from '../../src/protocol/messages';
import { type Launch, startW2v } from '../support/launch';

export function checkRefused(request: Promise<unknown>, message: RegExp): Promise<void> {
  return assert.rejects(request, { code: errorCodes.badInput, message });
}

/** `w2v` must fail with one line, and so with no stack. */
export async function checkW2vRefuses(args: string[], how: Launch, message: RegExp): Promise<void> {
  const { status, stderr } = await startW2v(args, how).ended;
  assert.match(stderr, /^error: .*\n$/);
  assert.match(stderr, message);
  assert.equal(status, 1);
}
