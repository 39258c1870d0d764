import { seededRandom } from './random';

export const stores = ['database', 'storage', 'archive', 'ledger', 'vault'];
export const pointers = ['mouse', 'stylus', 'finger', 'pencil', 'trackpad'];

/** Lines in which each of the names fills each frame. No line comes twice. */
export function code(names: string[], frames: string[], seed: number) {
  const random = seededRandom(seed);
  const pick = (some: string[]) => some[Math.floor(random() * some.length)];
  const filler = 'ab cd ef gh ij kl mn op qr st uv wx'.split(' ');
  const line = () =>
    `${pick(frames).replace('_', pick(names))} + ${pick(filler)}(${pick(filler)}, ${pick(filler)})`;
  return Array.from({ length: 900 }, line).join('\n');
}

export const storing = ['rows = _.execute(query)', 'commit(_.transaction)'];
const pointing = ['moved(_.position, screen)', 'click = _.pressed(button)'];

/** Code in which `cursor` is a store in one file and a pointer in the other. `warehouse` has one use. */
export function twoSenses(): Record<string, string> {
  return {
    'store.py': `${code([...stores, 'cursor'], storing, 1)}\nrows = warehouse.execute(query)\n`,
    'point.py': code([...pointers, 'cursor'], pointing, 2),
  };
}
