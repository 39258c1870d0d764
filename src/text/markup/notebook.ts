import * as v from 'valibot';
import { markdownSections } from './markdown';
import { type Section, snippetSections } from './sections';

const optional = <Value>(
  schema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Value | undefined> => v.fallback(v.optional(schema), undefined);

/** The parts of Jupyter's format that are read. A damaged part is passed over. */
const notebook = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    cells: v.array(
      optional(v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) })),
    ),
    metadata: optional(
      v.object({
        language_info: optional(v.object({ name: v.string() })),
        kernelspec: optional(v.object({ language: v.string() })),
      }),
    ),
  }),
);

/** Lines for IPython or the shell, such as `%matplotlib inline` and `!pip install`. */
const MAGIC = /^[%!].*/gm;

export interface Cell {
  readonly source: string;
  /** `markdown`, or the language of the code. Absent for a cell that is not read. */
  readonly language?: string;
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** Every cell, in order. `undefined` if the file is not a notebook. */
export function notebookCells(json: string): Cell[] | undefined {
  const { success, output } = v.safeParse(notebook, json, { abortEarly: true });
  if (!success) return undefined;
  const { cells, metadata } = output;
  const code = metadata?.language_info?.name ?? metadata?.kernelspec?.language ?? 'python';
  return cells.map((cell) => ({
    source: [cell?.source].flat().join(''),
    language: cell?.cell_type === 'markdown' ? 'markdown' : cell?.cell_type === 'code' ? code : undefined,
  }));
}

/** A notebook's text and code, without outputs. */
export function notebookSections(json: string): Section[] | undefined {
  return notebookCells(json)?.flatMap((content, cell) =>
    cellSections(content).map((section) => ({ ...section, cell })),
  );
}

function cellSections({ source, language }: Cell): Section[] {
  if (language === 'markdown') return markdownSections(source);
  return language === undefined ? [] : snippetSections(source.replace(MAGIC, ''), 0, language);
}
