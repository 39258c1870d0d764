import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { globalIgnoreFile } from '../../src/files/git-config';
import { walk } from '../../src/files/walk';
import { makeWorkspace } from '../support/workspace';
import { asFile, textOf } from './inputs';
import { fuzzTarget } from './target';

const FILES = { 'a.md': 'a', 'a/[b].md': 'a', 'a/b (c)/a.py': 'a', [`b/${'a'.repeat(40)}.md`]: 'a' };
const GLOB = [...'ab/*?[]{},!^-\\()#. ', '**', '/**/', '*a', '.md', '[z-a]', '[[:alpha:]]'];
const globs = fc.array(textOf(GLOB, 10), { maxLength: 2 });

const folder = makeWorkspace(FILES);

export const searchGlobs = fuzzTarget(fc.tuple(globs, globs, globs), ([include, exclude, ofEditor]) =>
  walk([{ path: folder, exclude: ofEditor }], { include, exclude }),
);

const repository = makeWorkspace(FILES);

export const ignoreFiles = fuzzTarget(fc.tuple(globs, globs, globs), (rules) => {
  for (const [at, name] of ['.gitignore', '.ignore', 'a/.gitignore'].entries())
    writeFileSync(join(repository, name), rules[at].join('\n'));
  walk([{ path: repository }], { include: [], exclude: [] });
});

const configuration = textOf(['[core]', '[include]', 'excludesFile=', 'path = ', '~/', ...'\n\n[]"\\#; a=']);

export const gitConfiguration = fuzzTarget(configuration, (text) => {
  const usual = process.env.GIT_CONFIG_GLOBAL;
  process.env.GIT_CONFIG_GLOBAL = asFile(text);
  try {
    globalIgnoreFile(folder);
  } finally {
    process.env.GIT_CONFIG_GLOBAL = usual;
  }
});
