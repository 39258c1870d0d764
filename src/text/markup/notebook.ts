import { markdownSections } from './markdown';
import { type Section, snippetSections } from './sections';

/** The parts of Jupyter's format that are read. Any may be missing from a damaged file. */
interface Notebook {
  readonly cells?: readonly ({ cell_type?: string; source?: string | string[] } | null)[];
  readonly metadata?: { language_info?: { name?: string }; kernelspec?: { language?: string } };
}

/** Lines for IPython or the shell, such as `%matplotlib inline` and `!pip install`. */
const MAGIC = /^[%!].*/gm;

/** A notebook's text and code, without outputs. `undefined` if the file is not a notebook. */
export function notebookSections(json: string): Section[] | undefined {
  const { cells, metadata } = parse(json) ?? {};
  if (!Array.isArray(cells)) return undefined;
  const language = String(metadata?.language_info?.name ?? metadata?.kernelspec?.language ?? 'python');
  return cells.flatMap((cell) => {
    const source = [cell?.source].flat().join('');
    if (cell?.cell_type === 'markdown') return markdownSections(source);
    return cell?.cell_type === 'code' ? snippetSections(source.replace(MAGIC, ''), language) : [];
  });
}

function parse(json: string): Notebook | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
