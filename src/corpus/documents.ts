import { isConfiguration, languageOf } from '../text/languages';
import type { Format } from '../text/tokenize';
import { readText } from './file-text';
import { hasLongLines, isGenerated } from './machine-made';
import type { SkipReason } from './skipped';
import type { SourceFile } from './walk';

/** A stretch of a file that is all in one format. */
export interface Section {
  readonly text: string;
  readonly format: Format;
}

const MAX_CONFIGURATION_LENGTH = 32 * 2 ** 10;

/** What a file has to teach, or the reason to skip it. `encoding` is a WHATWG name in lower case. */
export function readDocument(file: SourceFile, encoding: string): Section[] | SkipReason {
  const read = readText(file, encoding);
  if (typeof read === 'string') return read;
  const { text } = read;
  const language = languageOf(file.path, text);
  if (isGenerated(text, language !== undefined)) return 'generated';
  if (!language) return [{ text, format: 'prose' }];
  if (isConfiguration(language) && text.length > MAX_CONFIGURATION_LENGTH) return 'data';
  return hasLongLines(text) ? 'generated' : [{ text, format: language }];
}
