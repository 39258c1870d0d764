import { latexSections } from './latex';
import { markdownSections } from './markdown';
import { notebookSections } from './notebook';
import { orgSections } from './org';
import { looksLikeRestructuredText, restructuredTextSections } from './restructured-text';
import { looksLikeRoff, roffSections } from './roff';
import type { Section } from './sections';
import { astroSections, erbSections, pageSections, svelteSections, vueSections } from './templates';

/** Gives `undefined` for a file that is not in its format. */
export type MarkupReader = (text: string) => Section[] | undefined;

const READERS: readonly [RegExp, MarkupReader][] = [
  [/\.(?:md|markdown|mdown|mkd|mdx|rmd|qmd)$/i, markdownSections],
  [/\.(?:rst|rest)(?:\.txt)?$/i, restructuredTextSections],
  [/\.(?:tex|ltx)$/i, latexSections],
  [/\.org$/i, orgSections],
  [/\.(?:x?html?|hbs|njk|jinja2?|twig|liquid|jsp|cshtml)$/i, pageSections],
  [/\.(?:vue|ejs)$/i, vueSections],
  [/\.erb$/i, erbSections],
  [/\.svelte$/i, svelteSections],
  [/\.astro$/i, astroSections],
  [/\.ipynb$/i, notebookSections],
];

/** What takes the markup out of a document, or `undefined` for plain text. */
export function markupReaderOf(path: string, text: string): MarkupReader | undefined {
  const byName = READERS.find(([pattern]) => pattern.test(path));
  if (byName) return byName[1];
  if (looksLikeRoff(text)) return roffSections;
  return looksLikeRestructuredText(text) ? restructuredTextSections : undefined;
}
