import assert from 'node:assert/strict';
import { defaultEvaluation, evaluate } from '../../src/evaluation/evaluate';
import { fileOf, modelOf } from '../support/vector-files';

const model = modelOf([
  ['man', [1, 0, 0]],
  ['woman', [0, 1, 0]],
  ['king', [3, 0, 3]],
  ['Queen', [0, 1, 1]],
  ['apple', [-1, -1, -1]],
  ['KING', [-1, 3, 2]],
  ['princess', [-0.3, 1, 0.7]],
]);

function check(content: string | Uint8Array, options = {}) {
  return evaluate(model, fileOf(content), { ...defaultEvaluation, ...options });
}

describe('evaluate', () => {
  describe('on word pairs', () => {
    const PAIRS = 'man\tking\t8.5\nking\tqueen\t3\nman\twoman\t3\nman\tapple\t1\nman\tpear\t2\n';
    // The cosines rank 4 3 2 1 and the ratings 4 2.5 2.5 1.
    const SPEARMAN = 4.5 / Math.sqrt(5 * 4.5);
    const withIds = (idOf: (row: number) => string) =>
      PAIRS.split(/(?<=\n)/)
        .map((line, row) => `${idOf(row)}\t${line}`)
        .join('');
    const forms: Record<string, string | Uint8Array> = {
      tabs: `# A comment\n${PAIRS}`,
      spaces: PAIRS.replaceAll('\t', '  '),
      'quoted CSV under a header': `"Word 1","Word 2","Mean"\r\n${PAIRS.replace(/[^\t\n]+/g, '"$&"').replaceAll('\t', ',')}`,
      'semicolons and decimal commas': `${PAIRS.replaceAll('\t', ';').replace('.', ',')};;\n`,
      'further columns': PAIRS.replace(/\t([\d.]+)/g, '\tN\t$1\t7'),
      'empty columns': PAIRS.replace(/^man|^king/gm, '\t$&\t'),
      'full-width characters': PAIRS.replace('8.5', '８．５').replace('apple', 'ａｐｐｌｅ'),
      'a column of remarks': `One\tTwo\tMean\tRemark\n${PAIRS.replaceAll('\n', '\tchecked\n')}`,
      'ratings first': PAIRS.replace(/(.+)\t(.+)/g, '$2\t$1'),
      'a column of ids': `id,one,two,mean\n${withIds((row) => `${row}`).replaceAll('\t', ',')}`,
      'ids with letters': withIds((row) => `pair-${row}`),
      'ratings first, before their deviations': PAIRS.replace(/(.+)\t(\d).*/g, '$2.5\t$1\t1'),
      'UTF-16': Buffer.from(`\ufeff${PAIRS}`, 'utf16le'),
    };
    for (const [name, content] of Object.entries(forms)) {
      it(`gives Spearman's correlation and the coverage, from ${name}`, async () => {
        const result = await check(content);
        assert.ok(result.kind === 'pairs' && Math.abs(result.spearman - SPEARMAN) < 1e-9);
        assert.deepEqual([result.covered, result.questions, result.coverage], [4, 5, 0.8]);
      });
    }

    it('names the lines that it skipped', async () => {
      assert.deepEqual((await check(`${PAIRS}\nman\tking\tn/a\n`)).skippedLines, [7]);
    });

    it('obeys letter case and a restricted vocabulary on request', async () => {
      assert.equal((await check(PAIRS, { caseSensitive: true })).covered, 3);
      assert.equal((await check(PAIRS, { restrict: 4 })).covered, 3);
    });
  });

  describe('on analogies', () => {
    const ANALOGIES = ': royal\nMan woman king queen\nman woman king apple\n: fruit\nman apple woman pear\n';

    it('gives the accuracy and coverage of each section', async () => {
      assert.deepEqual(await check(ANALOGIES, { restrict: 6 }), {
        ...{ kind: 'analogies', accuracy: 0.5, correct: 1, questions: 3, covered: 2, coverage: 2 / 3 },
        sections: [
          { name: 'royal', accuracy: 0.5, correct: 1, questions: 2, covered: 2, coverage: 1 },
          { name: 'fruit', accuracy: null, correct: 0, questions: 1, covered: 0, coverage: 0 },
        ],
        skippedLines: [],
      });
    });

    it('takes the answer from the whole vocabulary unless it is restricted', async () => {
      const result = await check('man woman king princess');
      assert.ok(result.kind === 'analogies' && result.accuracy === 1);
    });
  });

  const refusals: [string | Uint8Array, RegExp][] = [
    ['', /two words and a rating/],
    ['Some prose that holds no question.\n', /unlike line 1/],
    ['x'.repeat(2 ** 23 + 1), /larger than 8 MiB/],
    ['pear plum 3\n', /covers none of its 1 question/],
    ['man king 3\npear plum 4\n', /covers 1 of its 2 pairs/],
    [Buffer.from('man king 3\ncafé tea 4\n', 'latin1'), /line 2 is not UTF-8/],
  ];
  it('refuses a file that gives no score', async () => {
    for (const [content, message] of refusals)
      await assert.rejects(check(content), { name: 'UserError', message });
  });
});
