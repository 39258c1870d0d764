import assert from 'node:assert/strict';
import { markupReaderOf } from '../../src/text/markup/markup';
import { contextsOf, wordsByFormat } from '../support/sections';

type Case = [title: string, source: string, expected: string | Record<string, string>];

function sectionsOf(path: string, source: string) {
  return markupReaderOf(path, source)?.(source) ?? assert.fail(`${path} was not read as markup`);
}

function check(path: string, cases: Case[]) {
  describe(path, () => {
    for (const [title, source, expected] of cases) {
      it(title, () => {
        const words = typeof expected === 'string' ? { prose: expected } : expected;
        assert.deepEqual(wordsByFormat(sectionsOf(path, source)), words);
      });
    }
  });
}

const notebook = (cells: object[], metadata = {}) => JSON.stringify({ cells, metadata });

describe('markup', () => {
  check('notes.md', [
    [
      'drops emphasis and entities',
      '# Title\n\n_one_ **two** un*real*ly caf&eacute;',
      'Title one two unreally café',
    ],
    ['keeps the text of links', '[one](a/path.md "tip") [two][id] ![badge](b.png)\n\n[id]: c/d', 'one two'],
    ['keeps the title of front matter', '---\nlayout: post\ntitle: Deep nets\n---\nbody', 'Deep nets body'],
    ['takes no rule for front matter', '---\nSome words\n\n---\nbody', 'Some words body'],
    ['keeps names in inline code', 'call `load_user(user_id)` first', 'call load_user user_id first'],
    [
      'reads a fence in its language',
      '```ts title="x"\nsave(user) // why\n```',
      { javascript: 'save user', prose: 'why' },
    ],
    ['reads an R Markdown chunk', '```{r plot}\nread.csv(path)\n```', { r: 'read.csv path' }],
    ['drops a fence in an unknown language', 'one\n```mermaid\ngraph TD\n```\ntwo', 'one two'],
    ['reads an unnamed fence as generic code', '```\nsave(user)\n```', { generic: 'save user' }],
    ['drops the output of a transcript', '```console\n$ make all\nNothing to do\n```', { shell: 'make all' }],
    ['reads indented prose as prose', '    It was a dark night.', 'It was a dark night'],
    [
      'drops tags and comments',
      '<p align="center">one</p>\n\n<!-- hidden -->\ntwo<br>three',
      'one two three',
    ],
    ['reads tables', '| one | two |\n|---|:-:|\n| three | four |', 'one two three four'],
    ['drops formulas', 'rate $\\alpha x$ falls\n\n$$\n\\frac{a}{b}\n$$', 'rate falls'],
    ['keeps the words between prices', 'from $5 up to $10', 'from up to'],
    ['drops callouts, ticks and footnote marks', '> [!NOTE]\n> one[^note]\n\n- [x] two', 'one two'],
  ]);

  check('page.html', [
    ['drops tags, styles and attributes', '<style>p{color:red}</style><P CLASS="big">one<li>two', 'one two'],
    ['keeps a word that a tag divides', '<b>W</b>ord &amp; caf&#233;', 'Word café'],
    ['drops navigation', '<nav>Home</nav><div role="navigation"><div>Up</div>Next</div>one', 'one'],
    ['drops template tags', '{% if user %}one {{ user.name }}{% endif %} <%= two %>', 'one'],
    ['reads scripts', '<script>if (a<b) save()</script>', { javascript: 'if a b save' }],
    ['drops data in scripts', '<script type="application/json">{"key": 1}</script>one', 'one'],
    [
      'reads a highlighted listing',
      '<div class="highlight-python3"><pre><span>save</span>(<span>user</span>)</pre></div><pre>x = y</pre>',
      { python: 'save user', generic: 'x y' },
    ],
  ]);

  check('Card.vue', [
    [
      'reads the script and the text',
      '<template><p v-if="shown">Hello {{ name }}</p></template><script setup lang="ts">save(user)</script>',
      { prose: 'Hello', javascript: 'save user' },
    ],
  ]);

  check('guide.rst.txt', [
    [
      'drops rules, labels and comments',
      '.. _label:\n\nTitle\n=====\n\n.. a remark\n   more\n\nbody',
      'Title body',
    ],
    ['drops roles', ':func:`~os.path.join` and :class:`Path` in :pep:`8`', 'join and Path in'],
    ['drops targets', '`one <a/b.html>`_ :ref:`two\n<label>` :ref:`label` three_ [#note]_', 'one two three'],
    ['keeps names in literals', 'use ``max_size`` in ``__init__``', 'use max_size in __init__'],
    [
      'reads notes and signatures',
      '.. function:: save(user)\n   :noindex:\n\n   Stores it.',
      'save user Stores it',
    ],
    ['reads the values of fields', ':param user: the owner', 'the owner'],
    ['drops indexes and contents', '.. index::\n   single: one\n.. toctree::\n\n   intro\n\nbody', 'body'],
    [
      'reads a code block',
      '.. code-block:: c\n   :linenos:\n\n   free(node);\n\nbody',
      { prose: 'body', c: 'free node' },
    ],
    [
      'reads a literal block',
      'Thus::\n\n   save(user)\n\nbody',
      { prose: 'Thus body', generic: 'save user' },
    ],
    ['follows highlight', '.. highlight:: go\n\n::\n\n   save(user)', { go: 'save user' }],
    [
      'drops the output of a doctest',
      '>>> save(\n...   user)\nSaved\n\nbody',
      { prose: 'body', python: 'save user' },
    ],
  ]);

  check('django.txt', [['knows reStructuredText by its directives', '.. note:: one :term:`two`', 'one two']]);

  check('paper.tex', [
    ['drops the preamble', '\\usepackage{amsmath}\\begin{document}one\\end{document}', 'one'],
    [
      'keeps what commands enclose',
      '\\section*{One}\\emph{two} {\\bf three}\\footnote{four}',
      'One two three four',
    ],
    ['drops comments', 'one 5\\% two % remark\nthree', 'one two three'],
    ['drops keys and paths', 'one~\\citep[p.~2]{key} \\ref{fig:a}\\includegraphics[width=3cm]{a.png}', 'one'],
    ['keeps the text of a link', '\\href{a/b}{one} \\textcolor{red}{two}', 'one two'],
    [
      'drops formulas',
      'one $x_i$ \\[ y \\] \\begin{align*} z \\end{align*} two \\$5 three \\$6',
      'one two three',
    ],
    [
      'drops the settings of an environment',
      '\\begin{tabular}{lcr} one & two \\\\ \\end{tabular}',
      'one two',
    ],
    ['writes accents', 'Schr\\"odinger caf\\\'{e} max\\_size', 'Schrödinger café max_size'],
    ['reads listings', '\\begin{minted}{python}\nsave(a % b)\n\\end{minted}', { python: 'save a b' }],
  ]);

  check('study.ipynb', [
    [
      'reads cells without outputs or magics',
      notebook([
        { cell_type: 'markdown', source: ['# One\n', '[two](a/b)'] },
        { cell_type: 'code', source: '%matplotlib inline\nfit(model)', outputs: [{ text: ['Epoch'] }] },
      ]),
      { prose: 'One two', python: 'fit model' },
    ],
    [
      'follows the kernel’s language',
      notebook([{ cell_type: 'code', source: ['fit(model)'] }], { kernelspec: { language: 'R' } }),
      { r: 'fit model' },
    ],
  ]);

  check('ls.1', [
    [
      'drops requests and escapes',
      '.\\" remark\n.TH LS 1\n.de XX\nbody\n..\n.SH NAME\n\\fBls\\fP \\(em list\n.B \\-\\-all\n.RS 4n\nfiles',
      'NAME ls list all files',
    ],
  ]);

  const paragraphs = {
    'a.md': '# one\ntwo\nthree\n\n软\n件',
    'a.html': '<h1>one</h1><p>two\nthree<p>软\n  件',
    'a.rst': 'one\n===\ntwo\nthree::\n\n  f(x)\n\n软\n件',
    'a.tex': '\\section{one}two\nthree\n\n软\n件',
    'a.1': '.SH one\ntwo\nthree\n.PP\n软\n件',
  };
  for (const [path, source] of Object.entries(paragraphs)) {
    it(`keeps the paragraphs of ${path}, and mends wrapped Chinese`, () => {
      assert.deepEqual(contextsOf(sectionsOf(path, source)[0].text), ['one', 'two three', '软件']);
    });
  }

  it('keeps the rows of a Markdown table apart', () => {
    const [{ text }] = sectionsOf('a.md', '| one | two |\n| --- | --- |\n| three | four |');
    assert.deepEqual(contextsOf(text), ['one, two', 'three, four']);
  });

  it('reads a long Markdown document whole, in pieces', () => {
    const chapter = `# Title\n\n${'Some *words*. '.repeat(100)}\n\n\`\`\`py\nfirst\n\nsecond\n\`\`\`\n\n`;
    const [prose, ...snippets] = sectionsOf('a.md', chapter.repeat(1000));
    assert.equal(prose.text.match(/Some words/g)?.length, 100_000);
    assert.deepEqual(
      snippets.map(({ text }) => text),
      Array(1000).fill('first\n\nsecond\n'),
    );
  });
});
