import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { builtFile } from '../../src/runtime/built-files';
import { themedNotes } from '../support/themed-notes';
import { makeWorkspace } from '../support/workspace';

describe('a program that hosts the library', () => {
  for (const execArgv of [[], ['--expose-gc']]) {
    it(`sees no output, handler, thread, file or global change, and ends by itself: node ${execArgv}`, async () => {
      const folder = makeWorkspace();
      const args = [builtFile('library.js'), makeWorkspace(themedNotes()), join(folder, 'model.w2v')];
      const env = { ...process.env, TMPDIR: folder, HOME: folder };
      const options = { execArgv, env, cwd: folder, silent: true, timeout: 50_000 };
      const host = fork(join(__dirname, 'host.cjs'), args, options);
      const message = once(host, 'message');
      const printed = [host.stdout, host.stderr].map((stream) => text(stream as Readable));
      assert.deepEqual(await Promise.all([once(host, 'exit'), ...printed]), [[0, null], '', '']);

      const [{ before, after, stoppedBy }] = await message;
      assert.deepEqual(after, before);
      assert.equal(stoppedBy, 'enough');
      assert.deepEqual(readdirSync(folder), ['model.w2v']);
    });
  }
});
