import assert from 'node:assert/strict';
import { trainModel } from '../../src/pipeline/train-model';
import { makeWorkspace } from '../support/workspace';

describe('the writer’s own terms', () => {
  it('become words, also where the text mentions them plainly', async () => {
    const folder = makeWorkspace({
      'a.md':
        '---\naliases: [Slip box]\n---\nTry [[Spaced Repetition]] for #project/alpha and [[Used Once]].',
      'b.txt': 'I like spaced repetition. My slip box serves project alpha.',
    });
    const model = await trainModel(
      { roots: [{ path: folder }], settings: { minCount: 1, epochs: 1 } },
      () => {},
    );
    assert.deepEqual(model.phrases.toSorted(), ['project alpha', 'slip box', 'spaced repetition']);
  });
});
