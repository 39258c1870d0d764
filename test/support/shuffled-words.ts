import { seededRandom } from './random';

const WORDS = 'otter stoat badger weasel marten heron plover curlew dunlin avocet'.split(' ');

/** Lines of ten words each, in an order too loose to make phrases. */
export function shuffledWords(lines: number): string {
  const random = seededRandom(1);
  const line = () => `${WORDS.map(() => WORDS[Math.floor(random() * WORDS.length)]).join(' ')}\n`;
  return Array.from({ length: lines }, line).join('');
}
