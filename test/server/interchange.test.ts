import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { errorCodes } from '../../src/protocol/messages';
import { eventually } from '../support/eventually';
import { TestServer } from '../support/language-server';
import { canListProcesses, childRunning } from '../support/processes';
import { fileOf, ROYAL_VECTORS } from '../support/vector-files';
import { makeWorkspace } from '../support/workspace';

describe('imported vectors over LSP', () => {
  let server: TestServer;

  const solve = (query: string) => server.ask('word2vec/analogy', { query, top: 1 });
  const checkModelAnswers = async () =>
    assert.equal((await solve('man king woman')).results[0].word, 'queen');

  before(async () => {
    server = new TestServer();
    const path = fileOf(`${ROYAL_VECTORS.replace('6 3', '8 3')}old king 1 0 1\nman 9 9 9\n`);
    assert.deepEqual(await server.ask('word2vec/import', { path }), {
      notes: ['Left out 1 duplicate: a word keeps its first vector.'],
    });
  });

  after(() => server.kill());

  it('serve hover', async () => {
    const hint = await server.ask('word2vec/hint', {
      fileName: 'a.md',
      text: 'The Queen, or a queen.',
      line: 0,
      character: 18,
    });
    assert.equal(hint?.results[0].word, 'woman');
  });

  it('solve an analogy, however it is typed', async () => {
    for (const query of [
      'man is to king as woman is to?',
      'man : old king :: woman : ?',
      'man，king，woman',
    ]) {
      assert.equal((await solve(query)).results[0].word, 'queen', query);
    }
    assert.match((await solve('man king')).reason ?? '', /three words/);
    assert.match((await solve('man kinh woman')).reason ?? '', /not among the imported words.*king/);
  });

  it('are exported, apart from the matrix that they lack', async () => {
    const request = { format: 'text', vectors: 'ranking', output: join(makeWorkspace(), 'out') } as const;
    assert.equal((await server.ask('word2vec/export', request)).respelt, 1);
    assert.equal(
      readFileSync(request.output, 'utf8'),
      `${ROYAL_VECTORS.replace('6 3', '7 3')}old_king 1 0 1\n`,
    );
    await assert.rejects(
      server.ask('word2vec/export', { ...request, vectors: 'output' }),
      /no output matrix/,
    );
  });

  it('stay when an import is refused', async () => {
    const refused = server.ask('word2vec/import', { path: fileOf('2 2\na 1 2\nb 1') });
    await assert.rejects(refused, { code: errorCodes.badInput, message: /line 3/ });
    await checkModelAnswers();
  });

  it('answer during an import, and stay when it is cancelled', async function () {
    if (!canListProcesses) this.skip();
    // Nothing writes to this pipe, so the import lasts until it is stopped.
    const path = join(makeWorkspace(), 'pipe');
    execFileSync('mkfifo', [path]);
    const cancellation = new CancellationTokenSource();
    const outcome = server.ask('word2vec/import', { path }, cancellation.token);
    await eventually(() => assert.ok(childRunning(server.pid, 'trainer.js')));
    await checkModelAnswers();
    cancellation.cancel();
    assert.equal(await outcome, 'cancelled');
    await checkModelAnswers();
  });
});
