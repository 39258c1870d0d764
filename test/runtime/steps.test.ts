import assert from 'node:assert/strict';
import { perModelInSteps } from '../../src/model/per-model';
import { atOnce, inSteps, inTurns, type Steps } from '../../src/runtime/steps';
import { modelOf } from '../support/models';

function* until(isDone: () => boolean): Steps<string> {
  while (!isDone()) yield;
  return 'done';
}

describe('work in steps', () => {
  it('visits each index once, and pauses after each batch', () => {
    const visited: number[] = [];
    assert.equal([...inSteps(5, (index) => visited.push(index), 2)].length, 3);
    assert.deepEqual(visited, [0, 1, 2, 3, 4]);
  });

  it('lets a timer fire while it goes on', async () => {
    let hasFired = false;
    setTimeout(() => (hasFired = true), 20);
    assert.equal(await inTurns(until(() => hasFired)), 'done');
  });

  it('ends with the reason for an abort', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new Error('enough')), 20);
    await assert.rejects(
      inTurns(
        until(() => false),
        controller.signal,
      ),
      /enough/,
    );
  });
});

describe('what is worked out once for a model, in steps', () => {
  const model = modelOf([['cat', [1]]]);

  it('is taken up where another caller left it', () => {
    const done: number[] = [];
    const listOf = perModelInSteps(function* () {
      yield* inSteps(3, (index) => done.push(index), 1);
      return done;
    });
    const first = listOf(model);
    first.next();
    assert.deepEqual(done, [0]);
    assert.deepEqual(
      [atOnce(listOf(model)), atOnce(first)],
      [
        [0, 1, 2],
        [0, 1, 2],
      ],
    );
  });

  it('is begun again after a failure', () => {
    let tries = 0;
    const triesOf = perModelInSteps(function* () {
      yield;
      if (++tries === 1) throw new Error('no memory');
      return tries;
    });
    assert.throws(() => atOnce(triesOf(model)), /no memory/);
    assert.equal(atOnce(triesOf(model)), 2);
  });
});
