import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { replaceFile, replaceFiles } from '../../src/runtime/replace-file';
import { temporaryFileIn } from '../../src/runtime/temporary-files';
import { makeWorkspace } from '../support/workspace';

describe('replacing a file', () => {
  it('clears away what dead writers left, and nothing that may be in use', async () => {
    const live = basename(temporaryFileIn(''));
    const dead = live.replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ['--version']).pid}-`);
    const [elsewhere, longAgo] = ['00000000', '11111111'].map((host) => dead.replace(/[\da-f]{8}/, host));
    const folder = makeWorkspace(
      Object.fromEntries([live, dead, elsewhere, longAgo, 'other.tmp'].map((name) => [name, 'half'])),
    );
    for (const name of [longAgo, 'other.tmp']) utimesSync(join(folder, name), 0, 0);
    await replaceFile(join(folder, 'file'), ['new']);
    assert.deepEqual(readdirSync(folder).sort(), ['file', 'other.tmp', elsewhere, live]);
  });

  it('replaces neither of two files if the second cannot be written', async () => {
    const folder = makeWorkspace({ first: 'old' });
    const files = new Map(
      [join(folder, 'first'), join(folder, 'first', 'second')].map((path) => [path, ['new']]),
    );
    await assert.rejects(replaceFiles(files), { name: 'UserError', message: /nothing was changed/ });
    assert.deepEqual(readdirSync(folder), ['first']);
    assert.equal(readFileSync(join(folder, 'first'), 'utf8'), 'old');
  });

  it('keeps a link a link, and a private file private', async function () {
    if (process.platform === 'win32') this.skip();
    const folder = makeWorkspace({ target: 'old' });
    const [target, link] = [join(folder, 'target'), join(folder, 'link')];
    chmodSync(target, 0o600);
    symlinkSync(target, link);
    await replaceFile(link, ['new']);
    assert.ok(lstatSync(link).isSymbolicLink());
    assert.deepEqual([readFileSync(target, 'utf8'), statSync(target).mode & 0o777], ['new', 0o600]);
  });
});
