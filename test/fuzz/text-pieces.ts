// What each reader of text looks for. `|` parts the pieces, and `¦` stands for a bar.

const pieces = (list: string) => list.split('|').map((piece) => piece.replaceAll('¦', '|'));

export const PROSE = pieces(
  `a|Bc|word |7|a1|_|-|'|’s|.|. |!|。|,|:|@|+|/|://|a@b.c| |\n|\n\n|\u2028|\u2029|\ufeff\n|中文|文\n|password|token: |secret="|密码|"|=|-----BEGIN KEY-----|-----END `,
);

export const CODE = [
  ...PROSE,
  ...pieces('\\|\\"|\\\'|\\`|`|"""|\'\'\'|//|/*|*/|#|#!|--|--[[|{-|(*|<!--|;|%|$|?|(|)|[|{|}|<|>|=begin|0.'),
  // Raw strings, holes, heredocs, regular expressions and JSX.
  ...pieces(
    'r#"|"#|R"(|)"|f"|$"|@"|#"|${|#{|$(|\\(|{{|<<A|<<~A|<<<A|\nA\n|%w(|s/|q{|~r/|[=[|]=]|#=|<#|{a¦|= /|(<a |<>|</a>|/>',
  ),
  // Declarations.
  ...pieces('def |class |fn |import |a(|) {|::| => |\n  '),
];

/** By the name of a file that is read in that format. */
export const MARKUP: Record<string, string[]> = {
  'a.md': pieces(
    '---\n|+++\n|title: |# |> |- |1. |*|**|`|```|```py\n|~~|[|]|](|)|![|![[|[^|[a]: |<|<a |<div>|<!--|¦|¦-|$|$$|\\|&|&#|:::|import |import a from |    |\t|%%|%%\n|[[|]]|#a|^|{#|:a:|{a}|```{note}\n|<style>|</style>|aliases: |\n---\n',
  ),
  'a.html': pieces(
    '<|>|</|/>|<p>|<pre>|</pre>|<script>|</script>|<nav>|</nav>|<div |<br>|<!--|<![CDATA[|class="|class="language-|lang-|&|&amp;|&#x|&#10;|{{|}}|{%|}|<%|%>|{| :a="|>>> |$ ',
  ),
  'a.svelte': pieces('{|}|{a}|{#if |<p |>|<script>|<style|<!--'),
  'a.vue': pieces(
    '<template>|</template>|<script lang="ts">|</script>|<p | v-if="| :a="| @a="|"|>|{{|}}|<%|%>',
  ),
  'a.erb': pieces('<%|<%=|<%#|-%>|%>|<p |<script>|</script>|>'),
  'a.astro': pieces('---\n|\n---\n|{|}|<p |>|<script>|</script>|<style|<!--'),
  'a.org': pieces(
    '\n* |\n#+begin_src |\n#+end_src|\n#+title: |\n:a: | :a|[[|][|]]|[2024-01-01|[fn:|$|$$|cite:|\\begin{align}',
  ),
  'a.rst': pieces(
    '.. |::|::\n|.. code:: |.. note::|.. [|.. ¦|.. _a:|]|]_|¦|`|``|:|:ref:`|<|>|~|__|>>> |====|* |  |\n  |\n:a: b',
  ),
  'a.tex': pieces(
    "\\|\\\\|\\a|{|}|{}|[|]|%|$|$$|\\[|\\]|\\(|\\)|\\'|~|\\begin{|\\begin{document}|\\begin{verbatim}|\\end{verbatim}|\\begin{align}|\\o|\\c|\\cite|\\cite{|\\href{|\\section{",
  ),
  'a.1': pieces("\n.TH |\n.SH |\n.B |\n.de |\n..\n|\n.|\n'|\\|\\\"|\\f|\\f[|\\(|\\[|\\*|\\s|\\h'|]"),
  'a.txt': pieces('\t|;|(|=|{'),
};
