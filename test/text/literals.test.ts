import assert from 'node:assert/strict';
import { languageOf } from '../../src/text/languages/languages';
import { LINE_BREAK } from '../../src/text/scan/prose';
import { tokenize, tokensOf } from '../../src/text/scan/tokenize';
import { Boundary, type TokenSink } from '../../src/text/scan/tokens';

const formatOf = (extension: string) => languageOf(`a.${extension}`) ?? assert.fail(extension);

/** Names stand bare, and words of prose in angle brackets. */
function read(extension: string, text: string) {
  return tokensOf(text, formatOf(extension))
    .filter((token) => /\p{L}/u.test(token.text))
    .map((token) => (token.isCode ? token.text : `<${token.text}>`))
    .join(' ');
}

/** In `text`, `§` stands for a dollar sign. */
function check(extension: string, text: string, expected: string) {
  const source = text.replaceAll('§', '$');
  it(`${extension}: ${JSON.stringify(source)}`, () => assert.equal(read(extension, source), expected));
}

describe('interpolation', () => {
  check('ts', '`sum §{f({ x }, `in §{y}`)} \\§{not} end`; z', '<sum> f x <in> y <not> <end> z');
  check('py', `f"{{no}} {a['key']!r:>{width}} {n:#x} end" + z`, '<no> a <key> width n <end> z');
  check('py', 'f"""one\n{a}""" + "{b}"', '<one> a <b>');
  check('kt', '"hi §name §{f("in")}" + """§a\\temp"""', '<hi> name f <in> a <temp>');
  check('rb', `"hi #{f("in")} #@a" + '#{no}'`, '<hi> f <in> a <no>');
  check('swift', '"hi \\(f(x)) end" + #"\\(no) \\#(a)"#', '<hi> f x <end> <no> a');
  check('cs', '§"{{no}} {a:N2}" + §@"\\temp{b}"', '<no> a <temp> b');
  check('php', '"hi §a->b {§c->d()} end"', '<hi> a b c d <end>');
  check('sh', 'say "§a §{b#x} §(c "in") end"', 'say a b x c <in> <end>');
  check('sh', 'say "at `a "in"` end"', 'say <at> a <in> <end>');
  check('ps1', '"C:\\temp`n§a §(b)"', '<C> <temp> a b');
  check('pl', '"hi §a @b"', '<hi> a b');
  check('scala', 's"hi §a" + "§no"', '<hi> a <no>');
  check('dart', "'hi §a' + r'§no'", '<hi> a <no>');
  check('gradle', '"hi §a"', '<hi> a');
  check('java', '"§no"', '<no>');
  check('ex', '"hi #{a}" <> ~S(#{no})', '<hi> a <no>');
  check('jl', '"hi §(f(a))"', '<hi> f a');
  check('nix', "''hi §{a} ''§{no}'' b", '<hi> a <no> b');
  check('tf', '"hi §{f("in")}"', '<hi> f <in>');
});

describe('what only looks like a comment or a string', () => {
  check('js', 'a(/\\/*§/); b(/`/g, /[/"]/); c', 'a b c');
  check('js', 'a / b / c; d++ / e / f; g(h) / i / j', 'a b c d e f g h i j');
  check(
    'tsx',
    "a = <p b='c'>Don't &amp; src/*.ts {d}<br /></p>; e('f')",
    "a p b <c> <Don't> <src> <ts> d br p e <f>",
  );
  check('tsx', 'a = <T,>(b) => c < d; e = <F<G> h={<>in</>} />; i', 'a T b c d e F G h <in> i');
  check('ts', 'a = <Type>b; c', 'a Type b c');
  check(
    'rs',
    `a('"'); b::<'c>(b'"', "one\n/* two"); d /* /* in */ on */ e`,
    'a b c <one> <two> d <in> <on> e',
  );
  check('sh', 'a §# §{#b} c # why', 'a b c <why>');
  check('sh', "a <<-END | b\n\tdon't §c\n\tEND\nd <<'END'\n§no\nEND\ne", "a b <don't> c d <no> e");
  check('sh', 'a §((1<<b))\nc', 'a c');
  check('rb', "a(<<~ONE, <<~TWO)\n  don't\nONE\n  #{b}\nTWO\nc", "a <don't> b c");
  check('rb', `a %w[it's [x] on], /#"/, ?", §', b % c, d / e`, 'a <it> <x> <on> b c d e');
  check('rb', 'a = /one\n  "two/x; b', 'a <one> <two> b');
  check('php', 'a(<<<END\n  /* §b\n  END);\nc', 'a b c');
  check('pl', `§#a; s/"/'/g; s{#} {on}; qw(it); §b{y} // §c; d`, 'a <on> <it> b y c d');
  check('pl', `s,',/,g; split /=/, §a; §b /= §c / 2`, 'split a b c');
  check('c', "a = 1'000 + b('\"') + 2'000", 'a b');
  check('lua', 'a = [==[ ]] -- in ]==] b', 'a <in> b');
  check('hs', `a' '"' b "in"`, 'a b <in>');
  check('clj', '(a \\" b "in")', 'a b <in>');
  check('yaml', "a: don't b#c won't # why", 'a don t b c won t <why>');
});

describe('raw strings', () => {
  const literals = {
    py: 'r"\\temp\\report"',
    cs: '@"\\temp""\\report\\"',
    go: '`\\temp\\report\\`',
    rs: 'r#"\\temp"\\report\\"#',
    cpp: 'R"x(\\temp)"\\report)x"',
    php: "'temp\\report'",
    sh: "'\\temp\\report\\'",
    toml: "'\\temp\\report\\'",
    sql: "'\\temp\\report\\'",
    r: 'r"(\\temp\\report)"',
    vb: '"\\temp\\report\\"',
  };
  for (const [extension, literal] of Object.entries(literals))
    check(extension, `${literal} a`, '<temp> <report> a');
  check('py', 'r"\\bword\\s+"', '<word>');
});

describe('a fragment of code', () => {
  check('js', 'end`;\na(`in`);\nb', 'end a <in> b');
  check('rs', 'end");\na("in");\nb', 'end a <in> b');
  check('py', 'a("open\nb("in")', 'a open b <in>');
  check('rb', 'a <<~NEVER\nb', 'a b');
  check('jsx', '<p>text\n}\na', 'p <text> a');

  it('may nest deeper than the call stack', () => {
    for (const piece of ['`§{', '<a b={', '<a>{'])
      assert.match(read('js', `${piece.replace('§', '$').repeat(50_000)} last`), /last>?$/);
  });
});

describe("a markup reader's line break", () => {
  check('py', `a # why${LINE_BREAK}b "open${LINE_BREAK}c "in"`, 'a <why> b open c <in>');

  it('ends a context', () => {
    const boundaries: Boundary[] = [];
    const sink: TokenSink = { token() {}, boundary: (boundary) => void boundaries.push(boundary) };
    tokenize(`a${LINE_BREAK}b`, formatOf('c'), { code: sink, prose: sink });
    assert.deepEqual(boundaries, [Boundary.Context]);
  });
});
