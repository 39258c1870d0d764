import assert from 'node:assert/strict';
import { join } from 'node:path';
import { TestServer } from '../support/language-server';
import { flagsOf } from '../support/launch';
import { describeWhere } from '../support/skipping';
import { endlessSettings, themedNotes } from '../support/themed-notes';
import { fileOf, ROYAL_VECTORS } from '../support/vector-files';
import { makeWorkspace } from '../support/workspace';
import { checkRefused, checkW2vRefuses } from './refusals';
import { canMountDisks, SmallDisk } from './small-disk';

const FULL = /Cannot write .*, so nothing was changed\. The disk is full\. Free some space/;
const READ_ONLY = /Cannot (write|delete) .* The disk is read-only\. Make it writable/;

describeWhere(canMountDisks, 'Linux user namespaces, to mount a tmpfs')('the old files stay', () => {
  const notes = makeWorkspace(themedNotes());
  let disk: SmallDisk;
  let server: TestServer;
  let oldFiles: Record<string, Buffer>;

  const exportAs = (format: 'text' | 'projector') =>
    server.ask('word2vec/export', { format, vectors: 'input', output: join(disk.folder, format) });
  const w2vRefuses = (args: string[], message: RegExp) =>
    checkW2vRefuses([...args, '--model', server.modelPath], disk, message);

  before(async () => {
    disk = new SmallDisk();
    await disk.mounted;
    server = new TestServer(join(disk.folder, 'model.w2v'), { through: disk.through, isQuiet: true });
    await server.train(notes, { epochs: 2 });
    await Promise.all([exportAs('text'), exportAs('projector')]);
    oldFiles = disk.files();
    assert.equal(Object.keys(oldFiles).length, 4);
  });

  afterEach(async () => {
    assert.deepEqual(disk.files(), oldFiles);
    assert.equal((await server.ask('word2vec/status', {})).kind, 'ready');
  });

  after(async () => {
    await server.kill();
    await disk.unmount();
  });

  /** These runs would never end, so only a check at their start can refuse them. */
  async function checkRefusedAtOnce(message: RegExp) {
    await checkRefused(server.train(notes, endlessSettings), message);
    await w2vRefuses(['train', notes, ...flagsOf(endlessSettings)], message);
  }

  it('when the disk fills up during a save or an export', async () => {
    disk.leaveFree(8192);
    await checkRefused(server.train(notes, { epochs: 1 }), FULL);
    assert.equal(server.progress.at(-1)?.phase, 'saving');
    await w2vRefuses(['train', notes, '--epochs', '1'], FULL);
    await checkRefused(exportAs('text'), FULL);
    await w2vRefuses(['export', '--format', 'projector', '--output', join(disk.folder, 'projector')], FULL);
  });

  it('when the disk is full from the start, which is noticed before the run', async () => {
    disk.leaveFree(0);
    await checkRefusedAtOnce(FULL);
    await checkRefused(server.ask('word2vec/import', { path: fileOf(ROYAL_VECTORS) }), FULL);
  });

  it('when there is no room to cache the map, which is still drawn', async () => {
    disk.leaveFree(0);
    assert.ok(await server.ask('word2vec/map', { method: 'pca', size: 500, ticket: 1 }));
  });

  it('when the disk is read-only, which is noticed before the run', async () => {
    disk.makeReadOnly();
    await checkRefusedAtOnce(READ_ONLY);
    await checkRefused(exportAs('text'), READ_ONLY);
    await checkRefused(server.ask('word2vec/delete', {}), READ_ONLY);
  });
});
