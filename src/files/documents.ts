import { isConfiguration, type Language, languageOf } from '../text/languages/languages';
import { markupReaderOf } from '../text/markup/markup';
import { looksLikeCode, proseSection, type Section } from '../text/markup/sections';
import { blankSecrets } from '../text/secrets/secrets';
import { readText } from './file-text';
import { hasLongLines, isGenerated, isTableOfNumbers } from './machine-made';
import type { SkipReason } from './skipped';
import { textBlocks } from './text-blocks';
import type { SourceFile } from './walk';

const MAX_CONFIGURATION_LENGTH = 32 * 2 ** 10;
/** Parsing takes many times a document's size in memory. */
const MAX_MARKUP_LENGTH = 32 * 2 ** 20;

/** The text that training takes from a file. `whitespace` text is read as it is iterated. */
export function readSections(
  file: SourceFile,
  { isWhitespace, encoding }: { readonly isWhitespace: boolean; readonly encoding: string },
): Iterable<Section> | SkipReason {
  return isWhitespace ? whitespaceSections(file, encoding) : readDocument(file, encoding);
}

function* whitespaceSections({ path }: SourceFile, encoding: string): Generator<Section> {
  for (const text of textBlocks(path, encoding)) yield { text, format: 'whitespace' };
}

/** What a file has to teach, or the reason to skip it. `encoding` is a WHATWG name in lower case. */
export function readDocument(file: SourceFile, encoding: string): Section[] | SkipReason {
  const read = readText(file, encoding);
  if (typeof read === 'string') return read;
  const language = languageOf(file.path, read.text);
  if (isGenerated(read.text, language !== undefined)) return 'generated';
  const sections = language ? codeSections(read.text, language) : documentSections(read.text, file.path);
  if (typeof sections === 'string') return sections;
  return sections.map(({ text, format }) => ({ text: blankSecrets(text, format), format }));
}

function codeSections(text: string, language: Language): Section[] | SkipReason {
  if (isConfiguration(language) && text.length > MAX_CONFIGURATION_LENGTH) return 'data';
  if (isTableOfNumbers(text, true)) return 'data';
  return hasLongLines(text) ? 'generated' : [{ text: text.replace(/^#!.*/, ''), format: language }];
}

function documentSections(text: string, path: string): Section[] | SkipReason {
  const readMarkup = markupReaderOf(path, text);
  if (!readMarkup && isTableOfNumbers(text, false)) return 'data';
  if (!readMarkup) return hasLongLines(text) && looksLikeCode(text) ? 'generated' : [proseSection(text)];
  if (text.length > MAX_MARKUP_LENGTH) return 'tooLarge';
  // A page may carry a minified script.
  const sections = readMarkup(text)?.filter(
    (section) => section.format === 'prose' || !hasLongLines(section.text),
  );
  return sections ?? 'unreadable';
}
