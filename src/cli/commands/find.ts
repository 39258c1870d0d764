import { relative } from 'node:path';
import type { Command } from 'commander';
import type { FoundPassage } from '../../queries/find/find';
import { onOneLine } from '../output';
import { queryCommand } from '../query-command';

/** A passage as two rows of text, or in JSON as its place. Cells and lines count from 1. */
interface ListedPassage {
  readonly rows: readonly string[];
  toJSON(): object;
}

export function findCommand(): Command {
  return queryCommand('find', {
    argument: ['query', 'A description, a question or a name.'],
    top: 10,
    answer: async (ask, query, top) => {
      const found = await ask('find', { query, top });
      return { ...found, results: found.results.map(listedPassage) };
    },
    rowsOf: ({ results }) => results.flatMap(({ rows }) => rows),
  }).description('List passages that fit a description, the best of each file.');
}

function listedPassage({
  use,
  lineText,
  firstLine,
  lastLine,
  score,
  title,
  via,
}: FoundPassage): ListedPassage {
  const cell = use.cell === undefined ? undefined : use.cell + 1;
  const place = `${relative('.', use.path)}${cell ? `, cell ${cell}` : ''}:${use.line + 1}`;
  const heading = [place, title, via && `("${via.word}" for "${via.asked}")`].filter(Boolean).join('  ');
  return {
    rows: [heading, `    ${lineText}`].map(onOneLine),
    toJSON: () => ({ file: use.path, cell, line: firstLine + 1, endLine: lastLine + 1, score, title, via }),
  };
}
