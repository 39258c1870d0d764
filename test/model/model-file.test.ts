import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadModel, saveModel } from '../../src/model/format/model-file';
import { tensorsOf } from '../../src/model/format/model-tensors';
import { type Tensor, writeTensorFile } from '../../src/model/format/tensor-file';
import type { Model } from '../../src/model/model';
import { similar } from '../../src/queries/similar/similar';
import { findUses } from '../../src/queries/uses/uses';
import { topicText, trainOn } from '../support/models';
import { makeWorkspace } from '../support/workspace';

describe('the model file', () => {
  let model: Model;
  let path: string;
  let bytes: Buffer;

  before(async () => {
    model = await trainOn({ 'topics.txt': `${topicText()} unicorn` });
    path = join(makeWorkspace({}), 'new folder', 'model');
    await saveModel(model, path);
    bytes = readFileSync(path);
  });

  const load = (content: Uint8Array | string) => loadModel(join(makeWorkspace({ model: content }), 'model'));

  it('gives back the model that was saved, and leaves no other file', async () => {
    const loaded = await loadModel(path);
    assert.deepEqual(loaded.matrices, model.matrices);
    assert.deepEqual(loaded.report, model.report);
    for (const word of ['cat', 'unicorn']) {
      assert.deepEqual(similar(loaded, word, 5), similar(model, word, 5));
      assert.deepEqual(findUses(loaded, word, 5), findUses(model, word, 5));
    }
    assert.deepEqual(readdirSync(dirname(path)), ['model']);
  });

  it('is refused when cut anywhere, or with any bit flipped', async () => {
    for (let at = 1; at < bytes.length; at += 41) {
      const flipped = Buffer.from(bytes);
      flipped[at] ^= 1 << (at % 8);
      for (const content of [flipped, bytes.subarray(0, at)]) {
        await assert.rejects(load(content), { name: 'UserError' }, `at byte ${at}`);
      }
    }
  });

  it('explains an empty file, a foreign one and a newer one', async () => {
    await assert.rejects(load(''), /is empty/);
    await assert.rejects(load('2 3\ncat 1 0 0\ndog 0 1 0\n'), /not a Word2Vec Explorer model.*importing/);
    const newer = Buffer.from(bytes.toString('latin1').replace('"version":"1"', '"version":"2"'), 'latin1');
    await assert.rejects(load(newer), /format 2, from a newer version/);
  });

  const misfits: [string, string, (tensors: Record<string, Tensor>) => unknown][] = [
    ['a missing tensor', 'counts', (tensors) => delete tensors.counts],
    ['a tensor of another type', 'uses', (tensors) => (tensors.uses = tensors.roles)],
    ['a matrix of another shape', 'output', ({ output }) => (output.shape as number[]).reverse()],
    [
      'words that end beyond their bytes',
      'words.starts',
      (tensors) => tensors['words.starts'].values.fill(1e9, 2),
    ],
    [
      'places in files that are not listed',
      'places.files',
      (tensors) => tensors['places.files'].values.fill(1),
    ],
    [
      'a description of another form',
      'description',
      (tensors) => (tensors.description = { values: Buffer.from('[]') }),
    ],
    ...['0', '1e9'].map((window): (typeof misfits)[number] => [
      `a window of ${window}`,
      'description',
      (tensors) => {
        const json = new TextDecoder().decode(tensors.description.values);
        tensors.description = { values: Buffer.from(json.replace(/"window":\d+/, `"window":${window}`)) };
      },
    ]),
    [
      'an empty index that claims much room',
      'index.codes',
      (tensors) => (tensors['index.codes'] = { values: new Int8Array(0), shape: [2 ** 40, 0] }),
    ],
  ];
  for (const [name, part, change] of misfits) {
    it(`is refused with ${name}, though its checksum is right`, async () => {
      const tensors = structuredClone(tensorsOf(model));
      change(tensors);
      const target = join(makeWorkspace(), 'model');
      await writeTensorFile(target, tensors);
      await assert.rejects(loadModel(target), {
        name: 'UserError',
        message: new RegExp(`damaged.*"${part}"`),
      });
    });
  }

  it('replaces a damaged model, but never another kind of file', async () => {
    const target = join(makeWorkspace({ model: bytes.subarray(0, 500) }), 'model');
    await saveModel(model, target);
    assert.equal((await loadModel(target)).size, model.size);
    writeFileSync(target, 'my thesis');
    await assert.rejects(saveModel(model, target), /is not a model, so it was left as it is/);
    assert.equal(readFileSync(target, 'utf8'), 'my thesis');
  });
});
