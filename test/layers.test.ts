import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const sources = join(__dirname, '../src');
const page = readFileSync(join(__dirname, '../docs/architecture.md'), 'utf8');
const rows = (/^\| Folder of `src`.*?\n\n/ms.exec(page)?.[0] ?? '').split('\n').slice(2);
const depths = new Map(
  rows.flatMap((row, depth) =>
    Array.from(row.split('|')[1]?.matchAll(/`(\w+)`/g) ?? [], ([, name]) => [name, depth]),
  ),
);

function mayImport(folder: string, target: string): boolean {
  if (target === 'vscode') return folder === 'extension';
  if (target === folder || target === '..') return true;
  if (folder === 'extension' || folder === 'webview') return target === 'protocol';
  return Number(depths.get(target)) > Number(depths.get(folder));
}

describe('the layers of docs/architecture.md', () => {
  it('name every folder', () => assert.deepEqual([...depths.keys()].sort(), readdirSync(sources).sort()));

  it('hold for every import', () => {
    const files = readdirSync(sources, { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.tsx?$/.test(file),
    );
    const breaches = files.flatMap((file) =>
      Array.from(
        readFileSync(join(sources, file), 'utf8').matchAll(/from '(\.[^']*|vscode)'/g),
        ([, path]) => (path === 'vscode' ? path : relative('.', join(dirname(file), path)).split(sep)[0]),
      )
        .filter((target) => !mayImport(file.split(sep)[0], target))
        .map((target) => `${file} imports ${target}`),
    );
    assert.deepEqual(breaches, []);
  });
});
