import { sep } from 'node:path';
import picomatch from 'picomatch';

/** Takes a path relative to the root, with `/` between its parts. */
export type PathTest = (path: string) => boolean;

export interface Include {
  /** Whether the glob matches this file or a folder above it. */
  readonly matches: PathTest;
  /** Whether the glob spells out this entry, rather than reaching it through a bare `*` or `**`. */
  readonly names: PathTest;
}

/** Globs as the editor reads them: always from the root. */
export function matchFromRoot(globs: readonly string[]): PathTest {
  const patterns = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, '')).filter(Boolean);
  return picomatch(patterns, { dot: true, nonegate: true, windows: false });
}

export function compileExcludes(globs: readonly string[]): PathTest {
  return matchFromRoot(globs.map(fromRoot));
}

export function compileInclude(glob: string): Include {
  const pattern = fromRoot(glob);
  // A slash inside braces does not end a part.
  const parts = pattern.split(/\/(?![^{]*\})/);
  const named = parts.flatMap((part, index) =>
    /^\**$/.test(part) ? [] : parts.slice(0, index + 1).join('/'),
  );
  return { matches: matchFromRoot([pattern, `${pattern}/**`]), names: matchFromRoot(named) };
}

/** As in .gitignore, a glob with no slash before its end applies at any depth. */
function fromRoot(glob: string): string {
  const pattern = glob.replaceAll(sep, '/').replace(/\/$/, '');
  return pattern.includes('/') ? pattern : `**/${pattern}`;
}
