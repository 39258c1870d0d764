import assert from 'node:assert/strict';
import { defaultEvaluation, evaluate } from '../../src/evaluation/evaluate';
import { cosine } from '../../src/vectors/vectors';
import { seededRandom } from '../support/random';
import { fileOf, modelOf } from '../support/vector-files';

describe('3CosMul', () => {
  for (const spread of [0.05, 50]) {
    it(`gives the answers of a full scan, at a spread of ${spread}`, async () => {
      const random = seededRandom(1);
      const ids = Array.from({ length: 400 }, (_, id) => id);
      const vector = () => Array.from({ length: 12 }, () => 1 + spread * (random() - 0.5));
      const model = modelOf(ids.map((id) => [`w${id}`, vector()]));
      const closeness = (a: number, b: number) =>
        (1 + cosine(model.rankingVector(a), model.rankingVector(b))) / 2;
      const questions = ids.slice(0, 60).map((a) => {
        const [b, c] = [a + 100, a + 200];
        const scores = ids.map((d) =>
          [a, b, c].includes(d) ? -1 : (closeness(d, b) * closeness(d, c)) / (closeness(d, a) + 1e-6),
        );
        return `w${a} w${b} w${c} w${scores.indexOf(Math.max(...scores))}`;
      });
      const result = await evaluate(model, fileOf(questions.join('\n')), {
        ...defaultEvaluation,
        method: 'mul',
      });
      assert.ok(result.kind === 'analogies');
      assert.equal(result.correct, 60);
    });
  }
});
