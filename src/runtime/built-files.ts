import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The path of a file that `npm run build` writes, whether the caller runs from a bundle or from source. */
export function builtFile(name: string): string {
  return join(packageRoot(__dirname), 'dist', name);
}

function packageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : packageRoot(dirname(folder));
}
