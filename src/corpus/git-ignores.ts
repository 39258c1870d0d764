import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import ignore, { type Ignore } from 'ignore';

interface IgnoreFile {
  readonly rules: Ignore;
  /** The way from the file's own folder to the current one: empty, or ending in `/`. */
  readonly prefix: string;
}

const CATCH_ALL_RULE = /^\/?\*+$/gm;

const options = { ignoreCase: process.platform !== 'linux', allowRelativePaths: true };

/** The ignore files in force in one folder, nearest first. */
export class GitIgnores {
  private constructor(private readonly files: readonly IgnoreFile[]) {}

  /** The rules that a folder named by the user inherits from the repository around it. */
  static above(folder: string): GitIgnores {
    return GitIgnores.inherited(folder)?.lifted() ?? new GitIgnores([]);
  }

  /** Undefined outside a repository, where the folders above have no say. */
  private static inherited(folder: string): GitIgnores | undefined {
    if (existsSync(join(folder, '.git'))) return new GitIgnores([]);
    const parent = dirname(folder);
    if (parent === folder) return undefined;
    const names = ['.git', '.gitignore'].filter((name) => existsSync(join(parent, name)));
    return GitIgnores.inherited(parent)?.withFilesOf(parent, names).into(basename(folder));
  }

  /** Adds the ignore files among a folder's entries. A repository of its own starts afresh. */
  withFilesOf(folder: string, names: readonly string[], omit?: RegExp): GitIgnores {
    const own = names.includes('.gitignore') ? read(join(folder, '.gitignore'), omit) : [];
    const outer = names.includes('.git') ? read(join(folder, '.git', 'info', 'exclude')) : this.files;
    return new GitIgnores([...own, ...outer]);
  }

  /** The same for a folder that the user named, where a `*` that would leave nothing to read is set aside. */
  withFilesOfNamed(folder: string, names: readonly string[]): GitIgnores {
    const all = this.withFilesOf(folder, names);
    const leavesSome = names.some((name) => !name.startsWith('.git') && !all.ignores(`${name}/`));
    return leavesSome ? all : this.withFilesOf(folder, names, CATCH_ALL_RULE);
  }

  /** A folder's name ends in `/`. */
  ignores(name: string): boolean {
    for (const { rules, prefix } of this.files) {
      const { ignored, unignored } = rules.test(prefix + name);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  into(name: string): GitIgnores {
    const isNegated = !this.ignores(`${name}/`);
    return new GitIgnores(
      this.files.map(({ rules, prefix: outer }) => {
        const prefix = `${outer}${name}/`;
        // A nearer file took the folder back, so this one must stop ignoring all that is in it.
        const isOverruled = isNegated && rules.test(prefix).ignored;
        return { prefix, rules: isOverruled ? ignore(options).add(rules).add(negation(prefix)) : rules };
      }),
    );
  }

  /** Without the files that ignore the current folder, as `data/` or as `data/*`. */
  lifted(): GitIgnores {
    return new GitIgnores(this.files.filter(({ rules, prefix }) => !rules.checkIgnore(prefix).ignored));
  }
}

function read(path: string, omit?: RegExp): IgnoreFile[] {
  try {
    if (!lstatSync(path).isFile()) return [];
    const text = legacyHookDecode(readFileSync(path));
    return [{ rules: ignore(options).add(omit ? text.replace(omit, '') : text), prefix: '' }];
  } catch {
    // Git, too, carries on without an ignore file that it cannot read.
    return [];
  }
}

function negation(path: string): string {
  return `!/${path.replace(/[\\*?[\]]/g, '\\$&')}`;
}
