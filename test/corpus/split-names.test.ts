import assert from 'node:assert/strict';
import { Role } from '../../src/corpus/roles';
import { splitNames } from '../../src/corpus/split-names';
import { WordTable } from '../../src/corpus/word-table';
import { streamOf, textOfStream } from '../support/streams';

function split(code: string, { isRare = true, role = Role.Name } = {}) {
  const words = new WordTable();
  const streams = [streamOf(words, code, 'python'), streamOf(words, 'see getUserId')];
  const copy = splitNames(streams, words, new Uint8Array(words.size).fill(role), () => isRare);
  assert.equal(textOfStream(words, streams[0]), code);
  return {
    texts: copy.streams.map((stream) => textOfStream(words, stream)),
    partUses: Object.fromEntries([...copy.partUses].map(([id, uses]) => [words.at(id), uses])),
  };
}

describe('splitting names', () => {
  it('copies the code alone, with every rare name in parts, and counts the parts', () =>
    assert.deepEqual(split('user_id = getUserId / Total'), {
      texts: ['user id = get user id / Total'],
      partUses: { user: 2, id: 2, get: 1 },
    }));

  it('splits two in five uses of a common name', () => {
    const { texts, partUses } = split(Array(1000).fill('user_id').join(' '), { isRare: false });
    assert.ok(Math.abs(partUses.user - 400) <= 2, `${partUses.user} of 1,000`);
    assert.equal(texts[0].split('user_id').length - 1, 1000 - partUses.user);
  });

  it('leaves a keyword whole', () =>
    assert.deepEqual(split('static_cast', { role: Role.Keyword }), { texts: ['static_cast'], partUses: {} }));
});
