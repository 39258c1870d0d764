import assert from 'node:assert/strict';
import { thinRepeats } from '../../src/corpus/repeats';
import { WordTable } from '../../src/corpus/word-table';
import { streamOf, textOfStream } from '../support/streams';

async function thinned(texts: string[], keepsCopy?: (copy: number) => boolean) {
  const words = new WordTable();
  const streams = texts.map((text) => streamOf(words, text));
  await thinRepeats(streams, undefined, keepsCopy);
  return streams.map((stream) => textOfStream(words, stream));
}

describe('thinning repeats', () => {
  const onlyFirst = (copy: number) => copy === 1;

  it('keeps the 1st, 2nd, 4th and 8th copy, across files', async () => {
    const kept = (await thinned(Array(10).fill('import os'))).flatMap((text, at) => (text ? at + 1 : []));
    assert.deepEqual(kept, [1, 2, 4, 8]);
  });

  it('takes out only the repeated line or sentence, and leaves its boundary', async () =>
    assert.deepEqual(await thinned(['a b / c . a b . d / a b'], onlyFirst), ['a b / c . . d /']));

  it('tells lines apart by order and punctuation, and does not cut at a comma', async () =>
    assert.deepEqual(await thinned(['a b / b a / a , b / a , c'], onlyFirst), ['a b / b a / a , b / a , c']));
});
