import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { builtFile } from '../../src/runtime/built-files';
import { TestServer } from '../support/language-server';
import { sampleCode } from '../support/sample-code';
import { makeWorkspace } from '../support/workspace';

describe('abbreviations and names over LSP', () => {
  const folder = makeWorkspace(sampleCode());
  const path = join(folder, 'slips.py');
  const variant = { kind: 'variant', word: 'userCnt', suggestion: 'userCount' };
  let server: TestServer;

  before(async () => {
    server = new TestServer();
    await server.train(folder);
  });

  after(() => server.kill());

  it('hints at what an abbreviation stands for', async () => {
    const hintAt = (line: string) => server.ask('word2vec/hint', { fileName: 'a.py', line, character: 1 });
    assert.equal((await hintAt('ctx.cancel()'))?.expansion, 'context');
    assert.ok(!('expansion' in ((await hintAt('session.cancel()')) as object)));
  });

  it('gives the places of names that are not ignored', async () => {
    const [{ suggestionCount, ...finding }, ...rest] = await server.ask('word2vec/names', {
      ignored: ['recieveBuffer'],
    });
    assert.deepEqual([finding, ...rest], [{ ...variant, path, line: 1, start: 9, end: 16 }]);
    assert.equal(suggestionCount, sampleCode()['module3.py'].split('userCount').length - 1);
  });

  it('agrees with the command line, which counts lines from 1', () => {
    const w2v = (command: string) =>
      execFileSync(
        process.execPath,
        [builtFile('cli.js'), ...command.split(' '), '--model', server.modelPath],
        { cwd: folder, encoding: 'utf8' },
      );
    assert.deepEqual(JSON.parse(w2v('names --json --ignore recieveBuffer')), [
      { ...variant, file: path, line: 2, column: 10 },
    ]);
    assert.match(w2v('names'), /^slips\.py:1:13: recieveBuffer may be a typo of receiveBuffer\n/);
    assert.equal(JSON.parse(w2v('expand ctx --json')).results[0].word, 'context');
  });
});
