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

/** A notebook's text and code, without outputs. `undefined` if the file is not a notebook. */
export function notebookSections(json: string): Section[] | undefined {
  const { success, output } = v.safeParse(notebook, json, { abortEarly: true });
  if (!success) return undefined;
  const { cells, metadata } = output;
  const language = metadata?.language_info?.name ?? metadata?.kernelspec?.language ?? 'python';
  return cells.flatMap((cell) => {
    const source = [cell?.source].flat().join('');
    if (cell?.cell_type === 'markdown') return markdownSections(source);
    return cell?.cell_type === 'code' ? snippetSections(source.replace(MAGIC, ''), language) : [];
  });
}
