import { join } from 'node:path';
import { run } from '../harness/run';
import { type Judgements, relate } from './judgements';

const COMMITS = 3000;
/** A larger commit is a sweep, such as a reformatting. */
const MAX_FILES = 15;
/** Once may be chance. */
const MIN_TIMES = 2;

/** How often each two of `files` were changed in one commit of a git clone. */
export function changedTogether(clone: string, files: ReadonlySet<string>): Judgements {
  const options = ['--no-merges', '--no-renames', '--name-only', '--format=%x00', `--max-count=${COMMITS}`];
  const log = run(['git', '-c', 'core.quotePath=false', 'log', ...options], { cwd: clone });
  const together: Judgements = new Map();
  for (const commit of log.split('\0')) {
    const names = commit.split('\n').filter((name) => name !== '');
    if (names.length > MAX_FILES) continue;
    const changed = names.map((name) => join(clone, name)).filter((path) => files.has(path));
    for (const file of changed)
      for (const other of changed) if (other !== file) relate(together, file, other);
  }
  for (const [file, gains] of together) {
    for (const [other, times] of gains) if (times < MIN_TIMES) gains.delete(other);
    if (gains.size === 0) together.delete(file);
  }
  return together;
}
