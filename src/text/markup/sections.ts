import { genericCode, type Language, languageNamed } from '../languages/languages';
import type { Format } from '../scan/tokenize';

/** A stretch of a file that is all in one format. */
export interface Section {
  readonly text: string;
  readonly format: Format;
  /** Line n of `text` comes from line `line + n` of the file or cell, counted from 0. 0 if absent. */
  readonly line?: number;
  /** In a notebook, the cell that it comes from. */
  readonly cell?: number;
}

export const PARAGRAPH_BREAK = '\n\n';

/** Stands where something was taken out of a sentence, so that no phrase forms across the gap. */
export const GAP = ' | ';

/** Chinese has no spaces for a line to break at, so a wrapped line may end in the middle of a word. */
const BREAK_IN_CHINESE = /([\u3040-\u9fff])[ \t]*\n[ \t]*(?=[\u3040-\u9fff])/g;

export function proseSection(text: string): Section {
  return { text: text.replace(BREAK_IN_CHINESE, '$1'), format: 'prose' };
}

/** In a transcript, only what was typed at the prompt is code. The rest is output. */
const PROMPTS: readonly { language: string; first: RegExp; typed: RegExp }[] = [
  { language: 'python', first: /^[ \t]*>>> /m, typed: /^[ \t]*(?:>>>|\.\.\.) (.*)/gm },
  { language: 'shell', first: /^[ \t]*\$ /m, typed: /^[ \t]*\$ (.*)/gm },
];

/** A document's block of code. One that names an unknown language is a diagram, a log or the like. */
export function snippetSections(text: string, languageName = ''): Section[] {
  const prompt = PROMPTS.find(({ first }) => first.test(text));
  if (prompt) {
    const typed = Array.from(text.matchAll(prompt.typed), ([, line]) => line).join('\n');
    return [{ text: typed, format: languageNamed(prompt.language) as Language }];
  }
  if (languageName === '') return [looksLikeCode(text) ? { text, format: genericCode } : proseSection(text)];
  const language = languageNamed(languageName);
  return language ? [{ text, format: language }] : [];
}

const SAMPLE_LENGTH = 10_000;
const MIN_SHARE_OF_SYMBOLS = 0.04;

export function looksLikeCode(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/\s+/g, ' ');
  const symbols = sample.match(/[(){}[\]=_<>$]/g)?.length ?? 0;
  return symbols > MIN_SHARE_OF_SYMBOLS * sample.length;
}
