import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtFile } from '../../src/runtime/built-files';
import { themedNotes, themes } from '../support/themed-notes';
import { makeWorkspace } from '../support/workspace';

describe('w2v on Windows', () => {
  const notes = themedNotes();
  const folder = makeWorkspace({
    '动物 é/animals.md': notes['animals.md'].replaceAll('\n', '\r\n'),
    'fruit.md': notes['fruit.md'],
    'vehicles.md': notes['vehicles.md'],
    'Old (1)/Drafts/instruments.md': notes['instruments.md'],
  });
  const cache = makeWorkspace();
  let model: string;

  function w2v(args: string[], { cwd = folder, input = '' } = {}) {
    const options = { cwd, input, env: { ...process.env, LOCALAPPDATA: cache }, encoding: 'utf8' } as const;
    return spawnSync(process.execPath, [builtFile('cli.js'), ...args], options);
  }

  function json(args: string[], options = {}) {
    const { status, stdout, stderr } = w2v([...args, '--json'], options);
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout);
  }

  function checkNearOtter(args: string[] = [], options = {}) {
    const [{ word }] = json(['similar', 'otter', ...args], options).results;
    assert.ok(themes.animals.words.includes(word), word);
  }

  before(() => {
    assert.equal(process.platform, 'win32');
    for (const path of [folder, builtFile('cli.js')]) assert.match(path, / \P{ASCII}/u);
    model = json(['train', '.', '--threads', '2', '--exclude', 'old (1)\\drafts']).model;
  });

  it('keeps the model in the local application data, and nothing beside it', () => {
    assert.ok(model.startsWith(cache), model);
    assert.equal(readdirSync(dirname(model)).length, 1);
  });

  it('takes a glob with backslashes, in any case', () => {
    assert.equal(json(['info']).corpus.files, 3);
  });

  it('finds the model of a folder whose path is typed in another case', () => {
    checkNearOtter([], { cwd: folder.toLowerCase() });
  });

  it('exports and imports under a name with spaces and accents', () => {
    const [vectors, copy] = ['向量 é.bin', '副本 é.w2v'].map((name) => join(makeWorkspace(), name));
    json(['export', '--output', vectors, '--format', 'binary']);
    json(['import', vectors, '--model', copy]);
    checkNearOtter(['--model', copy]);
  });

  it('names a missing folder as it was typed', () => {
    const { status, stderr } = w2v(['train', '没有 é']);
    assert.match(stderr, /没有 é does not exist/);
    assert.equal(status, 1);
  });
});
