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
    [
      'reads template tags as code',
      '{% if user %}one {{ user.name }}{% endif %} <%= two %>{# why #}',
      { prose: 'one', generic: 'user user name two' },
    ],
    [
      'reads bound attributes as code',
      '<a [href]="url" (click)="go()" title="tip">one</a>',
      { prose: 'one', generic: 'href url go' },
    ],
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
      { prose: 'Hello', javascript: 'save user shown name' },
    ],
    [
      'reads expressions whole',
      `<p :size="big" @click='go({ a })' class="wide">{{ a<b ? f({ c: { d } }) : e }} one {two}</p>`,
      { prose: 'one two', javascript: 'size big go a a b f c d e' },
    ],
  ]);

  check('Card.svelte', [
    [
      'reads braces as code, but not those of styles',
      '{#if a<b}<p on:click={() => go(c)}>one {name}</p>{:else}two{/if}<style>p { color: red }</style>',
      { prose: 'one two', javascript: 'a b go c name' },
    ],
  ]);

  check('Card.astro', [
    [
      'reads the script at the top',
      '---\nload({ id })\n---\n<p>one {title}</p>',
      { prose: 'one', javascript: 'title load id' },
    ],
  ]);

  check('show.html.erb', [['reads Ruby', '<% if a < b %>one<%# why %>', { prose: 'one', ruby: 'if a b' }]]);

  check('mentions.md', [
    [
      'keeps what follows a mention of a tag',
      'Use a <style> block.\n\nnpm run <script>\n\none',
      'Use a style block npm run script one',
    ],
    [
      'keeps what follows one that starts a line',
      '<script> loads\n\n<nav> holds\n\n<!-- opens\n\none',
      'script loads nav holds opens one',
    ],
    ['keeps what follows one with attributes', 'a <svg width="1"> one', 'a one'],
    ['drops elements that are closed', '<style>\np {}\n\nb {}\n</style>\n\none <svg>x</svg> two', 'one two'],
    ['keeps the words between price ranges', 'one ($$) two ($$) three ($) four ($)', 'one two three four'],
    ['keeps the paragraphs between dollar signs', 'one $$ two\n\nthree $$ four', 'one two three four'],
    ['drops a formula with a blank line', '$$\na\n\nb\n$$\n\none', 'one'],
    ['takes no rule before a heading for front matter', '---\n# One\n\n- two\n\n---\nthree', 'One two three'],
    [
      'takes no rule before a colon for front matter',
      '---\nNote: one\n\nTwo more.\n\n---',
      'Note one Two more',
    ],
    ['knows front matter in any language', '---\n# why\n创建 日期: today\nlist:\n- a\n---\none', 'one'],
    ['reads a field of several lines', '---\nsummary: >\n  one\n  two\nid: x\n---', 'one two'],
  ]);

  check('fences.md', [
    ['reads plain text', '```text\none two\n```', 'one two'],
    ['reads a directive as Markdown', '```{admonition} One\n:class: tip\n[two](a/b)\n```', 'One two'],
    [
      'reads an admonition',
      '````ad-note\ntitle: One\ncollapse: open\ntwo\n```py\nf()\n```\n````',
      { prose: 'One two', python: 'f' },
    ],
    ['reads a cell', '```{code-cell} ipython3\n:tags: [hide]\nfit(model)\n```', { python: 'fit model' }],
    ['drops directives without text', '```{toctree}\nintro\n```\n```{figure} a/b.png\none\n```', 'one'],
    ['keeps code that quotes a transcript', '```\nf(x)\n  >>> g(y)\n```', { generic: 'f x g y' }],
  ]);

  check('vault.md', [
    ['drops the ids of blocks and headings', '# One {#sec-a}\n\ntwo ^ab12cd\n\n^quote-id', 'One two'],
    ['drops comments', 'one %%a *b*\nc%% two\n%%\nd\n\n```py\ne\n```\n%%\nthree', 'one two three'],
    [
      'keeps signs that open no comment',
      '`%%time` one `%%bash`\n\n%% two\n\nthree %% four',
      'time one bash two three four',
    ],
    [
      'drops roles',
      'one :numref:`fig_a` {ref}`two <b>` :func:`save`\n:label:`sec_a`\n:width:`wide`\n:end_tab:',
      'one two save',
    ],
    [
      'drops the paths of links',
      '[one](ch04/a b.md) [two](file:///ch04) [ch04/a.md](ch04/a.md) [[ch04/Three#Four]] [[ch04#^ab|five]] ![[a.png|wide]]',
      'one two Three Four five',
    ],
  ]);

  check('notes.org', [
    [
      'drops formulas and citations',
      'one $x_i$ cite:key20\n\\begin{equation}\ny\n\\end{equation}\ntwo $$\n\nthree $$',
      'one two three',
    ],
    [
      'drops settings, drawers and dates',
      '#+title: One\n#+startup: fold\n* TODO [#A] Two :work:\n:PROPERTIES:\n:ID: abc\n:END:\nSCHEDULED: <2024-01-01 Mon>\n# why\nthree [2024-01-02 Tue]',
      'One Two work three',
    ],
    ['drops the targets of links', '[[file:ch04.org][one]] [[./a.png]] [[Two]]', 'one Two'],
    [
      'reads blocks',
      '#+BEGIN_SRC python :results none\nf(x)\n#+END_SRC\n#+begin_quote\none\n#+end_quote',
      { prose: 'one', python: 'f x' },
    ],
  ]);

  const terms: [path: string, source: string, expected: string[]][] = [
    [
      'a.md',
      '[[a/Spaced Repetition#Why|it]] #project/alpha `[[no]] #no` a#no #1',
      ['Spaced Repetition', 'project alpha'],
    ],
    [
      'b.md',
      '---\naliases: [Slip box, "Card index"]\ntags:\n  - a/b\nup: "[[Deep Work]]"\n---',
      ['Slip box', 'Card index', 'a b', 'Deep Work'],
    ],
    ['a.org', '[[id:1][Deep Work]] [[*Slip box]] [[file:a][no]]', ['Deep Work', 'Slip box']],
  ];
  for (const [path, source, expected] of terms) {
    it(`finds the terms of ${path}`, () => assert.deepEqual(sectionsOf(path, source)[0].terms, expected));
  }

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
    [
      'writes letters',
      String.raw`S\o ren \AA{}ngstr{\"o}m Stra\ss e \L{}\'od\'z Fran\c cois Dvo\v{r}\'ak na\"\i ve Erd\H{o}s bl{\aa}{\o}je \label{a}\item one`,
      'Søren Ångström Straße Łódź François Dvořák naïve Erdős blåøje one',
    ],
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
      'keeps a cell whose docstring has a transcript',
      notebook([{ cell_type: 'code', source: '"""\n>>> one\n"""\nfit(model)' }]),
      { prose: 'one', python: 'fit model' },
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
