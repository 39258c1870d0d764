// The directives and roles of Sphinx, which reStructuredText and several kinds of Markdown share.

import { GAP } from './sections';

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

export const CODE_DIRECTIVES = names(
  'code code-block code-cell sourcecode doctest testcode testsetup ipython',
);
/** Directives that hold settings, paths or formulas. Any other holds text, as notes and API entries do. */
export const UNREAD_DIRECTIVES =
  names(`autosummary codeauthor contents csv-table currentmodule graphviz highlight image include index
  literalinclude math mermaid moduleauthor productionlist raw sectionauthor tabularcolumns testoutput toctree`);

/** Roles that hold a label, a path, a number or a formula, unless they have a title. */
const UNREAD_ROLE = /^(?:doc|download|eq|gh|issue|math|pep|rfc|source|\w*ref|\w*label|\w*cite.*)$/;

/** What a reader sees of a role's content. */
export function textOfRole(role: string, content: string): string {
  const target = content.endsWith('>') ? content.lastIndexOf('<') : -1;
  if (target > 0) return content.slice(0, target);
  if (UNREAD_ROLE.test(role)) return GAP;
  // Sphinx shows only the last part of `~package.module.name`.
  return content.startsWith('~') ? content.slice(content.lastIndexOf('.') + 1) : content;
}
