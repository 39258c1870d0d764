import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Judgements, relate } from './judgements';

const WIKI_LINK = /!?\[\[([^\]|#\\]*)[^\]]*\]\]/g;

/** Copies a folder of notes without their wiki links, labels included. A link relates both of its ends. */
export function copyWithoutLinks(folder: string, copy: string): Judgements {
  const notes = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md'))
    .sort();
  const titleOf = (path: string): string => basename(path.trim(), '.md').toLowerCase();
  const byTitle = new Map(notes.map((note) => [titleOf(note), join(copy, note)]));
  const linked: Judgements = new Map();
  for (const note of notes) {
    const text = readFileSync(join(folder, note), 'utf8');
    const path = join(copy, note);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(WIKI_LINK, ''));
    for (const [, title] of text.matchAll(WIKI_LINK)) {
      const target = byTitle.get(titleOf(title));
      if (target === undefined || target === path || linked.get(path)?.has(target)) continue;
      relate(linked, path, target);
      relate(linked, target, path);
    }
  }
  return linked;
}
