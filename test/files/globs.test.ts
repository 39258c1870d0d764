import assert from 'node:assert/strict';
import { compileExcludes, compileInclude, matchFromRoot } from '../../src/files/globs';
import { asOn } from '../support/platform';

const cases: [glob: string, matched: string[], unmatched: string[]][] = [
  ['app/(legacy)/**', ['app/(legacy)', 'app/(legacy)/a/b.ts'], ['app/legacy/a.ts', 'app/(legacy)2']],
  ['[!_]*.md', ['a.md', '!.md'], ['_a.md', 'a/b.md']],
  ['[^_]*.md', ['a.md'], ['_a.md']],
  ['*.{md}', ['a.md', '.md'], ['a.{md}']],
  ['{a,b/**,**/c}', ['a', 'b/x/y', 'c', 'x/c'], ['x/a', 'xc']],
  ['{a,{b,c}d}', ['a', 'cd'], ['c']],
  ['v{1..3}', ['v1..3'], ['v2']],
  ['a|b,c+@(d)$', ['a|b,c+@(d)$'], ['a']],
  ['!a', ['!a'], ['a', 'b']],
  ['[[]id[]]/[a-c]?', ['[id]/b文'], ['i/bb', '[id]/dd', '[id]/b/']],
  ['a[!x]b', ['a-b'], ['a/b']],
  ['a/**/b', ['a/b', 'a/.x/y/b'], ['ab', 'a/xb']],
  ['a/**/**', ['a', 'a/b/c'], ['ab']],
  ['**.md', ['a.md'], ['a/b.md']],
  [' ./a\\b/ ', ['a/b'], ['ab']],
  ['{a', ['{a'], ['a']],
  ['[z-a]', ['[z-a]'], ['z']],
];

describe('globs', () => {
  for (const [glob, matched, unmatched] of cases) {
    it(`reads ${JSON.stringify(glob)}`, () => {
      assert.deepEqual([...matched, ...unmatched].filter(matchFromRoot([glob])), matched);
    });
  }

  for (const [platform, isMatched] of [
    ['linux', false],
    ['darwin', true],
    ['win32', true],
  ] as const) {
    it(`${isMatched ? 'ignores' : 'minds'} case on ${platform}`, () => {
      asOn(platform, () => {
        assert.equal(compileExcludes(['été/*.MD'])('Été/a.md'), isMatched);
        assert.equal(compileInclude('Docs').names('docs'), isMatched);
      });
    });
  }
});
