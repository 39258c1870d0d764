import { choosePassages, type LineRange } from '../../corpus/passages';
import { withLineFeeds } from '../../files/decoding';
import { unblankedSections } from '../../files/documents';
import type { SourceFile } from '../../files/walk';
import type { TrainedModel } from '../../model/model';
import { type Language, languageOf } from '../../text/languages/languages';
import { isNotebook, notebookCells } from '../../text/markup/notebook';
import type { Section } from '../../text/markup/sections';
import { enclosingName, headingText } from './enclosing-name';
import { type LineWord, wordsOfLine } from './line-fit';

/** One version of a file. It is parsed only as far as it is asked, and remembers that for the next keystroke. */
export class PresentFile {
  /** The lines of each cell. Any other file is one cell. */
  private readonly cells: readonly (readonly string[])[];
  private readonly words = new Map<string, readonly LineWord[]>();
  private readonly language?: Language;
  private parsed?: readonly Section[];

  constructor(
    private readonly model: TrainedModel,
    readonly version: SourceFile,
    private readonly text: string,
  ) {
    const cells = isNotebook(version.path) ? (notebookCells(text) ?? []) : [{ source: text }];
    this.cells = cells.map(({ source }) => withLineFeeds(source).split('\n'));
    this.language = languageOf(version.path, text);
  }

  linesOf(cell = 0): readonly string[] {
    return this.cells[cell] ?? [];
  }

  wordsOf(line: string): readonly LineWord[] {
    const words = this.words.get(line) ?? wordsOfLine(this.model, line);
    this.words.set(line, words);
    return words;
  }

  /** As training would cut the file now. */
  passages(): LineRange[] {
    return choosePassages(this.sections);
  }

  /** The declaration around a line of code, or the heading above a line of a document. */
  titleAt(line: number, cell?: number): string | undefined {
    if (this.language) return enclosingName(this.linesOf(), line, this.language);
    const above = this.sections
      .flatMap((section) => (section.headings ?? []).map((at) => ({ at, within: section.cell })))
      .filter(({ at, within }) => (within === cell ? at <= line : Number(within) < Number(cell)))
      .at(-1);
    return above && headingText(this.linesOf(above.within), above.at);
  }

  private get sections(): readonly Section[] {
    this.parsed ??= unblankedSections(this.version.path, this.text) ?? [];
    return this.parsed;
  }
}
