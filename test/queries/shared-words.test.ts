import assert from 'node:assert/strict';
import { ask } from '../../src/api/ask';
import { topicText, trainOn } from '../support/models';

describe('the words that two files share', () => {
  it('include no lone letter', async () => {
    const text = 'Press Ctrl, Z or V.';
    const model = await trainOn({ 'filler.txt': topicText(), 'keys.md': text }, { epochs: 1 });
    const { results } = await ask(model, 'related', { query: 'new.md', text, top: 1 });
    assert.deepEqual(results[0].sharedWords.toSorted(), ['Ctrl', 'Press']);
  });
});
