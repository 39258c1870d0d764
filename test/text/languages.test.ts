import assert from 'node:assert/strict';
import { keywordsOf, languageNamed, languageOf } from '../../src/text/languages/languages';
import { wordsByFormat } from '../support/sections';

describe('languages', () => {
  const files: [path: string, start: string, language: string | undefined][] = [
    ['src/MAIN.PY', '', 'python'],
    ['Makefile', '', 'make'],
    ['Dockerfile.dev', '', 'docker'],
    ['CMakeLists.txt', '', 'cmake'],
    ['bin/deploy', '#!/bin/bash\n', 'shell'],
    ['bin/serve', '#!/usr/bin/env -S python3.11 -u\n', 'python'],
    ['README', 'Welcome', undefined],
    ['Dockerfile.md', '', undefined],
    ['a.constructor', '', undefined],
  ];
  for (const [path, start, language] of files) {
    it(`takes ${path} for ${language ?? 'prose'}`, () =>
      assert.equal(languageOf(path, start)?.name, language));
  }

  it('knows the names of fences', () => {
    const names = ['TypeScript', 'c++', 'python3', 'yml', 'text'].map((name) => languageNamed(name)?.name);
    assert.deepEqual(names, ['javascript', 'cpp', 'python', 'yaml', undefined]);
  });

  it('lists keywords once, in each case that the language allows', () => {
    assert.deepEqual(
      keywordsOf('sql').filter((word) => /^select$/i.test(word)),
      ['select', 'SELECT', 'Select'],
    );
  });

  const samples: [language: string, source: string, names: string, comments: string][] = [
    ['rust', "fn cut<'a>(text: &'a str) // why", 'fn cut a text a str', 'why'],
    ['ruby', '=begin\nwhy\n=end\nsave # how', 'save', 'why how'],
    ['php', '$this->user = $user; # why', 'this user user', 'why'],
    ['css', '.nav-bar { font-size: 0 } /* why */', 'nav-bar font-size', 'why'],
    ['lisp', "(empty-list? 'items) ; why", 'empty-list? items', 'why'],
    ['lua', '--[[ why\nhow ]] save() -- when', 'save', 'why how when'],
    ['haskell', "fold' f {- why -} xs' -- how", 'fold f xs', 'why how'],
    [
      'sql',
      "SELECT total FROM orders WHERE state = 'paid' -- why",
      'SELECT total FROM orders WHERE state',
      'paid why',
    ],
    ['yaml', 'runs-on: linux # why', 'runs-on linux', 'why'],
  ];
  for (const [name, text, names, prose] of samples) {
    it(`tells names from comments in ${name}`, () => {
      const format = languageNamed(name) ?? assert.fail(name);
      assert.deepEqual(wordsByFormat([{ text, format }]), { [name]: names, prose });
    });
  }
});
