import { htmlSections } from './html';
import { latexSections } from './latex';
import { markdownSections } from './markdown';
import { notebookSections } from './notebook';
import { looksLikeRestructuredText, restructuredTextSections } from './restructured-text';
import { looksLikeRoff, roffSections } from './roff';
import type { Section } from './sections';

/** Gives `undefined` for a file that is not in its format. */
export type MarkupReader = (text: string) => Section[] | undefined;

const READERS: readonly [RegExp, MarkupReader][] = [
  [/\.(?:md|markdown|mdown|mkd|mdx|rmd|qmd)$/i, markdownSections],
  [/\.(?:rst|rest)(?:\.txt)?$/i, restructuredTextSections],
  [/\.(?:tex|ltx)$/i, latexSections],
  [/\.(?:x?html?|vue|svelte|astro|erb|ejs|hbs|njk|jinja2?|twig|liquid|jsp|cshtml)$/i, htmlSections],
  [/\.ipynb$/i, notebookSections],
];

/** What takes the markup out of a document, or `undefined` for plain text. */
export function markupReaderOf(path: string, text: string): MarkupReader | undefined {
  const byName = READERS.find(([pattern]) => pattern.test(path));
  if (byName) return byName[1];
  if (looksLikeRoff(text)) return roffSections;
  return looksLikeRestructuredText(text) ? restructuredTextSections : undefined;
}
