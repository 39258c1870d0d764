import assert from 'node:assert/strict';
import { parseFromWebview } from '../../src/protocol/explorer';

describe("the webview's messages", () => {
  const asking = (method: string, params: object) => ({ type: 'ask', id: 1, question: { method, params } });

  const use = { path: '/notes/a..b.ipynb', cell: 2, line: 0, start: 0, end: 5, text: 'otter' };

  it('carry a use whole', () => {
    assert.deepEqual(parseFromWebview({ type: 'open', use }), { type: 'open', use });
  });

  it('are refused unless the protocol lists them', () => {
    const refused = [
      null,
      'ready',
      { type: 'run', command: 'deleteModel' },
      { type: 'open', path: 'notes.md', line: 0 },
      { type: 'open', use: { ...use, line: -1 } },
      { type: 'open', use: { ...use, path: '/notes/../other.md' } },
      asking('word2vec/delete', {}),
      asking('word2vec/complete', { typed: 'a'.repeat(2001) }),
      asking('word2vec/map', { ticket: 1, method: 'tsne', size: 10 }),
      asking('word2vec/map', { ticket: 1, method: 'umap', size: 50_001 }),
    ];
    assert.deepEqual(refused.filter(parseFromWebview), []);
  });

  it('lose any field that it does not list', () => {
    const parsed = parseFromWebview(asking('word2vec/complete', { typed: 'a', modelPath: 'another.w2v' }));
    assert.deepEqual(parsed, asking('word2vec/complete', { typed: 'a' }));
  });
});
