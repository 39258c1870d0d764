import assert from 'node:assert/strict';
import fc from 'fast-check';
import { languageOf } from '../../src/text/languages/languages';
import { type Format, tokensOf } from '../../src/text/scan/tokenize';
import { fold, partsOf } from '../../src/text/spelling';

const [python, rust, typescript] = ['a.py', 'a.rs', 'a.ts'].map((name) => languageOf(name) as Format);

/** Words of prose are shown in angle brackets when the format is code. */
function check(format: Format, text: string, expected: string) {
  it(JSON.stringify(text), () => {
    const shown = tokensOf(text, format).map(({ text: word, isCode }) =>
      isCode || typeof format === 'string' ? word : `<${word}>`,
    );
    assert.equal(shown.join(' '), expected);
  });
}

describe('the tokens of code', () => {
  check(python, 'total_cost = add(3.5e8, größe)  # Sum up', 'total_cost = add ( 0 , größe ) <Sum> <up>');
  check(python, '用户名 = "no\\nsuch %s user"', '用户名 = " <no> <such> <user>');
  check(python, '"""Opens it."""\nopen', '<Opens> <it> open');
  check(typescript, 'const $el = a$b /* never closed', 'const $el = a$b <never> <closed>');
  check(rust, "fn f<'a>(x: &'a str)", 'fn f < a > ( x : & a str )');
});

describe('the tokens of prose', () => {
  check('prose', "The user's well-known trick doesn’t work.", 'The user well-known trick doesn’t work');
  check('prose', 'See https://example.org/a?b=c or me@example.org, page 42.', 'See or page');
  check('prose', 'cafe\u0301 👩‍💻 ☺️ naïve', 'cafe\u0301 naïve');
  check('prose', '我们使用Python语言。', '我们 使用 Python 语言');

  it('cover a very long run of Chinese, cut as in a short one', () => {
    const sentence = tokensOf('我们今天学习语言', 'prose').map(({ text }) => text);
    const tokens = tokensOf('我们今天学习语言'.repeat(20_000), 'prose').map(({ text }) => text);
    assert.deepEqual(tokens, Array(20_000).fill(sentence).flat());
  });
});

describe('the tokens of prepared text', () => {
  check('whitespace', 'The  cat,\tsat\r\n42 a\u00a0b', 'The cat, sat 42 a\u00a0b');
  check('whitespace', `a ${'x'.repeat(1001)} b`, 'a b');
});

describe('tokens of any text', () => {
  it('are spans of it, in order', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(...'"\'`\\%#/*\n a中_-.@:', '//', '"""'),
    );
    const formats = fc.constantFrom<Format>('prose', 'whitespace', python, typescript);
    const property = fc.property(
      fc.array(piece, { maxLength: 40, size: 'max' }),
      formats,
      (pieces, format) => {
        const text = pieces.join('');
        let reached = 0;
        for (const { text: word, start, end } of tokensOf(text, format).filter((token) => token.start >= 0)) {
          assert.ok(start >= reached && end > start && end <= text.length);
          assert.equal(text.slice(start, end), word);
          reached = end;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('spelling', () => {
  it('folds letter case and Unicode form', () => {
    assert.deepEqual(['CAFÉ', 'cafe\u0301', 'ｃａｆé', 'ca\u00adfé'].map(fold), Array(4).fill('café'));
  });

  it('splits names into parts', () => {
    const names = ['parseHTTPHeader', 'MAX_SIZE', 'userIDs', 'utf8-decoder', '__init__'];
    assert.deepEqual(
      names.map((name) => partsOf(name).join(' ')),
      ['parse http header', 'max size', 'user ids', 'utf decoder', 'init'],
    );
  });
});
