import assert from 'node:assert/strict';
import { appendFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { glanceAtFiles } from '../../src/api/glance';
import { train } from '../../src/api/train';
import { themedNotes } from '../support/themed-notes';
import { makeWorkspace } from '../support/workspace';

const cases: [what: string, change: (at: (name: string) => string) => void, verdict: boolean | undefined][] =
  [
    ['nothing is touched', () => undefined, false],
    ['a file grows', (at) => appendFileSync(at('fruit.md'), 'papaya'), true],
    ['a file goes', (at) => rmSync(at('a/b/deep.md')), true],
    ['a file has only a new time', (at) => utimesSync(at('fruit.md'), 1, 1), undefined],
    ['a file is added to the root', (at) => writeFileSync(at('new.md'), 'papaya'), undefined],
    [
      'a file is added to a folder that held only a folder',
      (at) => writeFileSync(at('a/new.md'), 'x'),
      undefined,
    ],
    ['a file that was skipped grows', (at) => appendFileSync(at('database'), '\0'), undefined],
  ];

describe('a glance at the files', () => {
  for (const [what, change, verdict] of cases) {
    it(`gives ${verdict} when ${what}`, async () => {
      const folder = makeWorkspace({ ...themedNotes(), 'a/b/deep.md': 'a short note', database: '\0\0' });
      const at = (name: string) => join(folder, name);
      for (const name of ['.', 'a', 'a/b']) utimesSync(at(name), 1, 1);
      const model = await train({ roots: [{ path: folder }], settings: { epochs: 1, threads: 1 } });
      change(at);
      assert.equal(await glanceAtFiles(model), verdict);
    });
  }

  it('needs no folder for a file that was named', async () => {
    const path = join(makeWorkspace({ 'all.md': Object.values(themedNotes()).join('\n') }), 'all.md');
    utimesSync(path, 1, 1);
    const model = await train({ roots: [{ path }], settings: { epochs: 1, threads: 1 } });
    writeFileSync(`${path}.bak`, 'papaya');
    assert.equal(await glanceAtFiles(model), false);
  });
});
