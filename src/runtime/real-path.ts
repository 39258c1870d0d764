import { realpathSync } from 'node:fs';
import { codeOf } from './errors';

/** The absolute path without links, in the letter case that the disk has. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    // Windows cannot name the volume of some RAM disks and virtual drives.
    if (codeOf(error) === 'EISDIR') return realpathSync(path);
    throw error;
  }
}
