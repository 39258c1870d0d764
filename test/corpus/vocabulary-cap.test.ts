import assert from 'node:assert/strict';
import { prepare } from '../../src/pipeline/prepare';
import { makeWorkspace } from '../support/workspace';

describe('the cap on the vocabulary', () => {
  /** Consonants only, so that no word is a function word. */
  const wordAt = (at: number) =>
    `${at}`.padStart(6, '0').replace(/\d/g, (digit) => 'bdfgklmnpr'[Number(digit)]);

  it('keeps as many words as it says when counts tie, the earliest first', async () => {
    const words = Array.from({ length: 251_000 }, (_, at) => wordAt(at));
    // Each round has another order, so that no pair of words becomes a phrase.
    const rounds = [1, 3, 7, 9, 11].flatMap((step) =>
      words.map((_, at) => words[(at * step) % words.length]),
    );
    const text = [...rounds, ...words.slice(-1000)]
      .map((word, at) => word + (at % 10 === 9 ? '\n' : ' '))
      .join('');
    const input = await prepare(
      { roots: [{ path: makeWorkspace({ 'words.txt': text }) }] },
      { threads: 1 },
      () => {},
    );
    const kept = input.words;
    assert.deepEqual([input.settings.minCount, kept.size], [6, 250_000]);
    assert.deepEqual(
      [kept.at(0), kept.at(1000), kept.at(249_999)],
      [words[250_000], words[0], words[248_999]],
    );
  });
});
