// In real source code a password stands in a string or a comment, so a name is safe to store. Nowhere else is it.

import { isConfiguration } from '../languages/languages';
import type { Section } from '../markup/sections';
import type { Format } from '../scan/tokenize';

const COMMAND_LANGUAGES = new Set(['shell', 'powershell', 'batch', 'docker', 'make', 'cmake', 'generic']);
/** Their markup is a part of the program. */
const COMPONENT = /\.(?:vue|svelte|astro)$/i;

/** Whether it is a language of settings or commands, in which a value needs no quotes and so reads as a name. */
export function takesBareValues(format: Format): boolean {
  return typeof format === 'object' && (isConfiguration(format) || COMMAND_LANGUAGES.has(format.name));
}

/** The sections of a file that are real source code. Code that shares a file or cell with prose is a snippet. */
export function realSourceAmong(sections: Iterable<Section>, path: string): Set<Section> {
  const all = [...sections];
  const documents = new Set(all.filter(({ format }) => format === 'prose').map(({ cell }) => cell));
  const isSource = ({ format, cell }: Section): boolean =>
    typeof format === 'object' && !takesBareValues(format) && (!documents.has(cell) || COMPONENT.test(path));
  return new Set(all.filter(isSource));
}
