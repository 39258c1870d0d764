import { isConfiguration, type Language, languageOf } from '../text/languages/languages';
import { markupReaderOf } from '../text/markup/markup';
import { proseSection, type Section } from '../text/markup/sections';
import { blankSecrets } from '../text/secrets/secrets';
import { withLineFeeds } from './decoding';
import { datasetKindOf } from './file-kinds';
import { readText } from './file-text';
import { isDrawing, isGenerated, isMinifiedCode, isMinifiedText, isTableOfNumbers } from './machine-made';
import type { SkipReason } from './skipped';
import type { FileToRead } from './walk';

const MAX_CONFIGURATION_LENGTH = 32 * 2 ** 10;
/** Parsing takes many times a document's size in memory. */
const MAX_MARKUP_LENGTH = 32 * 2 ** 20;

/** What a file has to teach, or the reason to skip it. */
export function readDocument(
  file: FileToRead,
  encoding: string,
  onBadBytes?: () => void,
): Section[] | SkipReason {
  if (datasetKindOf(file.path)) return 'data';
  const read = readText(file, encoding, onBadBytes);
  if (typeof read === 'string') return read;
  const { path } = file;
  const { text } = read;
  const isCode = languageOf(path, text) !== undefined;
  const isWanted = (section: Section): boolean => isCode || !isMachineMadeListing(section);
  return judgeDocument(path, text) ?? sectionsOf(path, text, isWanted) ?? 'unreadable';
}

/** The reason to skip a text, if there is one. */
export function judgeDocument(path: string, text: string): SkipReason | undefined {
  const language = languageOf(path, text);
  if (isGenerated(text, language !== undefined)) return 'generated';
  return language ? reasonToSkipCode(text, language) : reasonToSkipDocument(text, path);
}

/**
 * The sections of a text, saved or not, with random strings blanked. Nothing is skipped for its size or origin.
 * `undefined` if the text is not in the format that `path` names, as with a damaged notebook.
 */
export function sectionsOf(
  path: string,
  text: string,
  isWanted: (section: Section) => boolean = (): boolean => true,
): Section[] | undefined {
  return unblankedSections(path, withLineFeeds(text))?.filter(isWanted).map(blanked);
}

export function blanked(section: Section): Section {
  return { ...section, text: blankSecrets(section.text, section.format) };
}

export function unblankedSections(path: string, text: string): Section[] | undefined {
  const language = languageOf(path, text);
  if (language) return [{ text: text.replace(/^#!.*/, ''), format: language }];
  const readMarkup = markupReaderOf(path, text);
  return readMarkup ? readMarkup(text) : [proseSection(text)];
}

function reasonToSkipCode(text: string, language: Language): SkipReason | undefined {
  if (isConfiguration(language) && text.length > MAX_CONFIGURATION_LENGTH) return 'data';
  if (isTableOfNumbers(text, true)) return 'data';
  return isMinifiedCode(text) ? 'generated' : undefined;
}

/** A page may carry a minified script, and a note a drawing or other data. */
function isMachineMadeListing({ text, format }: Section): boolean {
  if (typeof format === 'string') return false;
  return reasonToSkipCode(text, format) !== undefined || (format.name === 'json' && isDrawing(text));
}

function reasonToSkipDocument(text: string, path: string): SkipReason | undefined {
  if (markupReaderOf(path, text)) return text.length > MAX_MARKUP_LENGTH ? 'tooLarge' : undefined;
  if (isTableOfNumbers(text, false)) return 'data';
  return isMinifiedText(text) ? 'generated' : undefined;
}
