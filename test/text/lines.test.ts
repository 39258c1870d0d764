import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sectionsOf } from '../../src/files/documents';
import { contextsOf, placedWords } from '../support/sections';

// In a block, `§` stands for a word that is read, `¶` for one on a heading's first line, and `¤` for one that is dropped.

const MARKDOWN = [
  '# ¶ §',
  '¶\n§\n===',
  '§ *§\n§* §  \n§\\\n§',
  '§ `§\n§` § `` §\n§ `` §',
  '§ [§\n§](¤\n"¤\n¤") § ![¤\n¤](a.png) §',
  '[id]: ¤\n  "¤"',
  '- §\n  §\n  - §\n\n    §\n- §',
  '1. §\n2. §\n   ```py\n   §(§)\n   ```\n3. §',
  '> §\n§\n>\n> §',
  '```js\n§(§) // §\n\n§\n```',
  '```mermaid\n¤\n```',
  '```\n>>> §(\n... §)\n¤\n¤\n>>> §\n```',
  '```console\n¤\n$ §\n¤\n$ §\n```',
  '***\n\n    §(§)\n\n    §(§)',
  '<div\n  class="¤">§\n<!-- ¤\n¤ --> §\n</div>',
  '§ <b\n>§</b> §<br>§&#10;§',
  '§ %%¤\n¤%% § [[¤/§]]\n[[¤|§]] #§ ^¤',
  '%%\n¤\n\n¤\n%%\n§',
  '§ :ref:`§\n<¤>` §\n:label:`¤`\n§',
  '````{note} §\n:class: ¤\n§\n\n```{code-cell} python\n:tags: ¤\n§(§)\n```\n§\n````',
  '§\n$$\n¤\n$$ §',
  '| § | § |\n|---|---|\n| § | § |',
];

const HTML = [
  '<h2>¶\n§</h2\n>',
  '<p>§<p>§\n§<br>§<br>\n§',
  '<a\nhref="¤\n">§</a> &amp;\n§&#10;§',
  '<!-- ¤\n¤ -->§',
  '<nav>\n<h1>¤</h1>\n</nav>§',
  '§ {{ §\n§ }} § {# ¤\n¤ #}',
  '<a\n:b="§(\n§)" c="¤">§</a>',
  '<script\n>\n§(§)\n§</script>§',
  '<pre class="lang-c">§(<b\n>§</b>)<br>§()\n<div>§</div><div>§</div></pre>',
  '<pre>$ §<br>¤\n$ §</pre>',
];

const RESTRUCTURED_TEXT = [
  '¶ §\n=====',
  '=====\n¶\n=====',
  '§ :ref:`§\n<¤>` § :math:`¤\n¤` §',
  '§::\n\n  §(§)\n\n  §(§)\n\n§',
  '.. code-block:: c\n   :linenos:\n\n   §(§);\n\n§',
  '.. note:: §\n   :class: ¤\n\n   §',
  '.. ¤\n   ¤\n\n§',
  '§\n:param a: §\n:returns: §',
  '.. [1] §\n   §',
  '>>> §(\n... §)\n¤\n>>> §',
];

const LATEX = [
  '\\section{¶\n§} §',
  '§ % ¤\n% ¤\n§',
  '§ $¤\n¤$ § \\[\n¤\n\\] §',
  '§ \\cite{¤,\n¤} § \\href{¤\n}{§}',
  '\\newcommand{\\a}%\n{¤} §',
  '\\begin{itemize}\n\\item § \\item §\n\\end{itemize}',
  '\\begin{align}\n¤\n\\end{align} §',
  '\\begin{minted}{python}\n§(§)\n§\n\\end{minted} §',
];

const ROFF = [
  '.SH ¶\n§',
  '.B §\n\\fI§\\fP §',
  '§\n.RS ¤\n.nf\n§',
  '.\\" ¤\n§ \\" ¤',
  '.de XX\n¤\n..\n§',
  '.TP\n§\n.PP\n§',
  '§ \\[¤\n] §',
];

const ORG = [
  '* TODO ¶ :§:\n:PROPERTIES:\n:ID: ¤\n:END:\n§',
  '§ [[file:¤][§\n§]] §',
  '#+begin_src python\n§(§)\n\n§\n#+end_src\n§',
  '§ $$¤\n¤$$ §',
  '#+title: §\n# ¤\n§',
];

const YAML = ['§: §', '§:\n  - §\n  - §\n§: §'];

const BASE64 = 'q7Zk2Xw9Rb4Tn8Vc1Lm6'.repeat(4);
const PLAIN = ['§\n§', `§ ${BASE64}\n${BASE64}==\n§`, '软件\n包 § 计算\n机\n程序 §'];

const FORMATS: [path: string, start: string, blocks: string[]][] = [
  ['a.md', '', MARKDOWN],
  ['front-matter.md', '---\nlayout: ¤\ntitle: §\ndate: ¤\ntags: §\naliases:\n  - §\n---\n', MARKDOWN],
  ['a.html', '<!doctype\nhtml>', HTML],
  ['a.svelte', '', ['<p a={§(\n§)}>§\n{#if §}§{/if}', '<script>\n§\n</script>']],
  ['a.org', '', ORG],
  ['a.rst', '', RESTRUCTURED_TEXT],
  ['a.tex', '\\title{¤}\n\n\\begin{document}\n', LATEX],
  ['a.1', '.TH ¤ 1\n', ROFF],
  ['a.yaml', '', YAML],
  ['a.txt', '', PLAIN],
];

const PLANTED = /^word[a-j]+$/;

/** Puts a word of its own in each mark's place. */
function plant(template: string) {
  const lines: Record<string, number> = {};
  const headings: number[] = [];
  let count = 0;
  const rows = template.split('\n').map((row, line) =>
    row.replace(/[§¶¤]/g, (mark) => {
      const word = `word${String(count++).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)])}`;
      if (mark !== '¤') lines[word] = line;
      if (mark === '¶') headings.push(line);
      return word;
    }),
  );
  return { text: rows.join('\n'), lines, headings };
}

const read = (path: string, text: string) => sectionsOf(path, text) ?? assert.fail(`${path} was not read`);

function assertPlaces(sections: ReturnType<typeof read>, { lines, headings }: ReturnType<typeof plant>) {
  const found = placedWords(sections).filter(([word]) => PLANTED.test(word));
  assert.deepEqual(Object.fromEntries(found), lines);
  assert.deepEqual(
    sections.flatMap((section) => section.headings ?? []),
    headings,
  );
}

const documentOf = (blocks: string[]) =>
  fc
    .array(fc.tuple(fc.constantFrom(...blocks), fc.constantFrom('\n\n', '\n\n\n\n')), { maxLength: 12 })
    .map((parts) => parts.flat().join(''));

const RUNS = { seed: 1, numRuns: 100 };

describe('the lines of sections', () => {
  for (const [path, start, blocks] of FORMATS) {
    it(`are those of ${path}`, () => {
      const property = fc.property(documentOf(blocks), fc.constantFrom('\n', '\r\n'), (body, lineEnd) => {
        const planted = plant(start + body);
        assertPlaces(read(path, planted.text.replaceAll('\n', lineEnd)), planted);
      });
      fc.assert(property, RUNS);
    });
  }

  it('are those of each cell in a notebook', () => {
    const cell = fc.oneof(
      fc.tuple(fc.constant('markdown'), documentOf(MARKDOWN)),
      fc.tuple(fc.constant('code'), documentOf(['%time ¤\n§(§)', '# §\n§'])),
      fc.tuple(fc.constant('raw'), fc.constant('¤')),
    );
    const property = fc.property(fc.array(cell, { maxLength: 4 }), (templates) => {
      const planted = templates.map(([, template]) => plant(template));
      const cells = templates.map(([type], at) => ({ cell_type: type, source: planted[at].text }));
      const sections = read('a.ipynb', JSON.stringify({ cells }));
      for (const [at, expected] of planted.entries()) {
        assertPlaces(
          sections.filter(({ cell }) => cell === at),
          expected,
        );
      }
    });
    fc.assert(property, RUNS);
  });

  it('are those of a Markdown document that is read in pieces', () => {
    const planted = plant(`${MARKDOWN.join('\n\n')}\n\n${'Some more. '.repeat(1000)}\n\n`.repeat(100));
    assert.ok(planted.text.length > 2 ** 20);
    assertPlaces(read('a.md', planted.text), planted);
  });

  const divided: [path: string, text: string, expected: string][] = [
    ['a.txt', '我们的软\n件很好\n用户', '我们:0 的:0 软件:0 很好:1 用户:2'],
    ['a.md', '软\n件\n\n软件', '软件:0 软件:3'],
    ['a.1', '.TH A\n软\n.nf\n件\nnext', '软件:1 next:4'],
    ['a.html', 'un<b\n>real</b\n>ly so', 'unreally:0 so:2'],
    ['a.tex', 'un%\nreal so', 'unreal:0 so:1'],
  ];
  for (const [path, text, expected] of divided) {
    it(`put a divided word of ${path} on its first line`, () => {
      const places = placedWords(read(path, text)).map(([word, line]) => `${word}:${line}`);
      assert.equal(places.join(' '), expected);
    });
  }
});

describe('keeping lines', () => {
  const cases: [title: string, path: string, text: string, contexts: string[]][] = [
    ['makes no paragraph of a comment', 'a.tex', 'one\n% a\n% b\ntwo', ['one two']],
    ['makes no paragraph of requests', 'a.1', '.TH A\none\n.nf\n.ft B\ntwo', ['one two']],
    ['makes no paragraph of a long tag', 'a.html', 'one <b\n\n>two</b>', ['one two']],
    ['makes no phrase across a formula', 'a.md', 'one $$\na\nb\n$$ two', ['one, two']],
    [
      'keeps paragraphs that share a line',
      'a.html',
      '<p>one<p>two<br><br>three<br>four',
      ['one', 'two', 'three four'],
    ],
  ];
  for (const [title, path, text, contexts] of cases) {
    it(title, () => assert.deepEqual(contextsOf(read(path, text)[0].text), contexts));
  }
});
