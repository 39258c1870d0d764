import { markdownTable } from 'markdown-table';

/** Prints Markdown, ready for the docs. */
export function printTable(title: string, header: readonly string[], rows: readonly string[][]): void {
  console.log(`\n${title}\n\n${markdownTable([header, ...rows])}`);
}
