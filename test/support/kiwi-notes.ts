import { seededRandom } from './random';
import { themes } from './themed-notes';

/** Notes on four themes, four files each. `kiwi` is both an animal and a fruit, and every other word has one theme. */
export function notesWithKiwi(): Record<string, string> {
  const random = seededRandom(3);
  const pick = (some: string[]) => some[Math.floor(random() * some.length)];
  return Object.fromEntries(
    Object.entries(themes).flatMap(([name, { words, sentences }]) => {
      const subjects = ['animals', 'fruit'].includes(name) ? [...words, 'kiwi'] : words;
      const clause = () => pick(sentences).replace('_', pick(subjects));
      const text = () => Array.from({ length: 120 }, () => `${clause()}, and ${clause()}.\n\n`).join('');
      return [1, 2, 3, 4].map((part) => [`${name}-${part}.md`, text()]);
    }),
  );
}
