import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, run } from '../support/npm-package';
import { themedNotes } from '../support/themed-notes';
import { makeWorkspace } from '../support/workspace';

const page = readFileSync(join(checkout, 'docs/library.md'), 'utf8');
const blocks = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code);
const calls = Array.from(page.matchAll(/^\| .* \| `(.*)` +\|$/gm), ([, call]) => call);

/** Only `save` may give nothing. */
const CHECK = `
function check(call, value) {
  if (call.includes('.save(')) return;
  if (value === undefined || value.length === 0 || value.reason) throw new Error('No answer from ' + call);
}`;

describe('docs/library.md', () => {
  it('has examples that compile against the types, run and answer', () => {
    assert.equal(calls.length, page.match(/^\| `/gm)?.length);
    const checks = calls.map((call) => `check(${JSON.stringify(call)}, ${call});`);
    const notes = themedNotes();
    const compilerOptions = {
      checkJs: true,
      noEmit: true,
      noImplicitAny: false,
      module: 'node16',
      types: ['node'],
      typeRoots: [join(checkout, 'node_modules/@types')],
    };
    const folder = makeWorkspace({
      'examples.mjs': [...blocks, CHECK, ...checks].join('\n'),
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['examples.mjs'] }),
      'node_modules/.keep': '',
      'text.txt': Object.values(notes).join(''),
      'notes/animals.md': notes['animals.md'],
      'pairs.tsv': 'otter\tbadger\t9\notter\tpiano\t1\n',
      'questions.txt': ': kinds\notter furry apple ripe\n',
    });
    symlinkSync(checkout, join(folder, 'node_modules/word2vec-explorer'), 'junction');
    run(folder, join(checkout, 'node_modules/.bin/tsc'));
    assert.match(
      run(folder, process.execPath, 'examples.mjs'),
      /word: '(badger|rabbit|weasel|beaver|marten)'/,
    );
  });
});
