import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ABSENT } from '../../src/corpus/word-table';
import { exportVectors } from '../../src/interchange/export-vectors';
import { saveModel } from '../../src/model/format/model-file';
import type { Model } from '../../src/model/model';
import { spellingOf } from '../../src/queries/lookup/entries';
import { entryOf, lookUp } from '../../src/queries/lookup/lookup';
import { explainMissing } from '../../src/queries/lookup/missing-word';
import { findUses } from '../../src/queries/uses/uses';
import type { RequestedSettings } from '../../src/training/settings';
import { topicText, trainOn } from '../support/models';
import { labelledPlaces, type Place, unlabelledPlaces } from '../support/password-places';
import { makeWorkspace } from '../support/workspace';

const MANY = 12;
const places = [...labelledPlaces, ...unlabelledPlaces];

/** Letters that belong to one place, and to no real word. */
const stemOf = (place: number) => `wombat${'bcdfghklmn'[place % 10]}${'aeioubcdfg'[Math.floor(place / 10)]}`;
const shapes: ((stem: string) => string)[] = [
  (stem) => `W${stem.slice(1)}42`,
  (stem) => `${stem}2019`,
  (stem) => `${stem.toUpperCase()}7!`,
];
const shaped = (place: number) => shapes[place % shapes.length](stemOf(place));

function planted(where: readonly Place[], passwordOf: (place: number) => string, copies: number) {
  return Object.fromEntries(
    where.flatMap(([path, template], place) =>
      Array.from({ length: copies }, (_, copy) => [
        `copy${copy}/${path}`,
        `${template.replaceAll('%', passwordOf(place))}\n`,
      ]),
    ),
  );
}

const train = (files: Record<string, string>, settings: RequestedSettings = {}) =>
  trainOn({ ...files, 'story.txt': topicText() }, { epochs: 1, minCount: 3, ...settings });

/** The model's bytes and an export of it, in lower case. */
async function storedText(model: Model) {
  const [modelPath, exportPath] = ['model', 'vectors.txt'].map((name) => join(makeWorkspace(), name));
  await saveModel(model, modelPath);
  await exportVectors(model, { output: exportPath, format: 'text', vectors: 'ranking' });
  const texts = [modelPath, exportPath].map((path) => readFileSync(path, 'latin1').toLowerCase());
  for (const text of texts) assert.ok(text.includes('hammer'), 'a word can be found this way');
  return texts.join('\n');
}

async function leaksOf(where: readonly Place[], files: Record<string, string>, settings?: RequestedSettings) {
  const model = await train(files, settings);
  assert.equal(model.report.corpus.files, Object.keys(files).length + 1);
  const suggestions = where.flatMap(
    (_, place) => explainMissing(model, stemOf(place).slice(0, -1)).suggestions,
  );
  const shown = `${await storedText(model)} ${suggestions.join(' ').toLowerCase()}`;
  return where.filter((_, place) => shown.includes(stemOf(place))).map(([path]) => path);
}

describe(`passwords in ${places.length} places`, () => {
  it('are not stored when used once, whatever their shape', async () => {
    for (const passwordOf of [stemOf, shaped])
      assert.deepEqual(await leaksOf(places, planted(places, passwordOf, 1)), []);
  });

  it('are not stored at any count when shaped like one', async () => {
    assert.deepEqual(await leaksOf(places, planted(places, shaped, MANY)), []);
    assert.deepEqual(await leaksOf(places, planted(places, shaped, 1), { minCount: 1 }), []);
  });

  it('are dropped everywhere once one place names them', async () => {
    const elsewhere = (template: string) =>
      labelledPlaces.map((_, place) => template.replaceAll('%', stemOf(place)).repeat(MANY)).join('');
    const files = {
      ...planted(labelledPlaces, stemOf, 1),
      'diary.md': elsewhere('Then type % again.\n\n').toUpperCase(),
      'backup.sh': elsewhere('mysql -p% %_copy\n'),
    };
    assert.deepEqual(await leaksOf(labelledPlaces, files), []);
  });

  it('would be seen by this test: a common plain word that nothing names is learnt', async () => {
    const router = unlabelledPlaces.slice(0, 1);
    assert.deepEqual(await leaksOf(router, planted(router, stemOf, MANY)), ['router.md']);
  });
});

describe('the rules for secrets', () => {
  it('drop scrambled letters, and the words that only a passphrase has', async () => {
    const model = await train({
      'a.py': 'passphrase = "horse wombat staple"\nsend("xKqTzmWpRb")\n'.repeat(MANY),
    });
    assert.doesNotMatch(await storedText(model), /wombat|staple|xkqtzmwprb/);
    assert.notEqual(lookUp(model, 'horse'), ABSENT);
  });

  it('leave terms, names of the code, and common words that serve as a password', async () => {
    const terms = 'utf8 sha256 base64 int32 x86_64 ed25519 iso8859 word2vec Matrix4x4 ResNet50 north'.split(
      ' ',
    );
    const model = await train({
      'a.py': 'net = resnet50(Matrix4x4)\npassword = "hammer"\ntoken = "network"\nNetworkError = 1',
      'a.md': `${terms.join(', ')}, network.\n\nThe compass: north\n\n`.repeat(MANY),
    });
    assert.deepEqual(
      [...terms, 'hammer', 'network'].filter((word) => lookUp(model, word) === ABSENT),
      [],
    );
  });

  it('say why a word is missing', async () => {
    const model = await train({ 'a.md': 'Try sunflower2019 on the aardvark.' });
    assert.match(explainMissing(model, 'sunflower2019').reason, /shaped like a password/);
    assert.match(explainMissing(model, 'aardvark').reason, /too rare for a vector: it is used 1 time/);
  });

  it('keep the text of a rare word only if real source code has it as a name', async () => {
    const cells = [{ cell_type: 'code', source: 'inCell()' }];
    const model = await train({
      'a.py': 'inSource("instring") # incomment',
      tool: '#!/usr/bin/env python\ninScript()',
      'a.vue': '<template><p>intemplate</p></template>\n<script>inComponent()</script>',
      'a.ipynb': JSON.stringify({ cells, metadata: { language_info: { name: 'python' } } }),
      'a.md': '```python\ninSnippet()\n```',
      'a.sh': 'inShell',
      'a.yaml': 'inSettings: 1',
    });
    const kept = ['inSource', 'inScript', 'inComponent', 'inCell'];
    const words = [...kept, 'instring', 'incomment', 'intemplate', 'inSnippet', 'inShell', 'inSettings'];
    assert.deepEqual(
      words.filter((word) => spellingOf(model, entryOf(model, word)) === word),
      kept,
    );
    assert.deepEqual(
      words.filter((word) => findUses(model, word, 5).length !== 1),
      [],
    );
  });

  it('store no phrase that has no vector', async () => {
    const lines = Array.from({ length: MANY }, (_, line) => `${stemOf(line)}x, velvet aardvark.`).join(
      '\n\n',
    );
    const files = { 'a.md': lines };
    assert.ok((await train(files)).phrases.includes('velvet aardvark'));
    assert.doesNotMatch(await storedText(await train(files, { minCount: 2 * MANY })), /aardvark/);
  });

  it('store no rare word of whitespace text, and take the rest as it stands', async () => {
    const model = await train(
      { 'a.txt': `aardvark ${'sunflower2019 '.repeat(MANY)}` },
      { tokens: 'whitespace' },
    );
    assert.doesNotMatch(await storedText(model), /aardvark/);
    assert.notEqual(lookUp(model, 'sunflower2019'), ABSENT);
  });

  it('lose no place of rare words that share a hash', async () => {
    const wordOf = (n: number) =>
      `k${n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)])}o`;
    const wordsOf = (file: number) => Array.from({ length: 400 }, (_, n) => wordOf(400 * file + n));
    const names = Array.from({ length: 40 }, (_, file) => `words${file}.txt`);
    const model = await train(
      Object.fromEntries(names.map((name, file) => [name, wordsOf(file).join('\n')])),
    );
    const { rareHashes = [] } = model.lexicon;
    assert.ok(new Set(rareHashes).size < rareHashes.length);
    names.forEach((name, file) => {
      const isFound = (word: string) =>
        model.filesOf(entryOf(model, word)).some((index) => model.files[index].path.endsWith(name));
      assert.deepEqual(
        wordsOf(file).filter((word) => !isFound(word)),
        [],
      );
    });
  });
});
