import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkout, copyOfSources, packBuilt, run } from '../support/npm-package';
import { themedNotes, themes } from '../support/themed-notes';
import { makeWorkspace } from '../support/workspace';

/** As `.mts` it compiles to `import`, and as `.cts` to `require`. */
const PROGRAM = `
import { type ErrorCode, type Model, open, train, UserError } from 'word2vec-explorer';

async function main(notes: string): Promise<void> {
  const trained: Model = await train({ paths: [notes], threads: 1 });
  await trained.save('notes.w2v');
  const model = await open('notes.w2v');
  const nearest: string = model.similar('otter', { top: 1 }).results[0].word;
  // @ts-expect-error The types are real ones, not \`any\`.
  const refusal: unknown = await train({ paths: [notes], architecture: 'glove' }).catch((error) => error);
  const code: ErrorCode | false = refusal instanceof UserError && refusal.code;
  console.log(JSON.stringify({ nearest, code }));
}

void main(NOTES);
`;

const compilerOptions = { strict: true, skipLibCheck: false, module: 'node16', target: 'es2022', types: [] };

function gitUrl(): string {
  const folder = copyOfSources();
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');
  return `git+${pathToFileURL(folder)}`;
}

describe('the npm package, installed outside the checkout', function () {
  // From git, npm installs the tools and builds.
  this.timeout(600_000);

  for (const [source, specifier] of Object.entries({ 'npm pack': () => packBuilt().tarball, git: gitUrl })) {
    it(`from ${source}, serves a strict TypeScript program by import and by require, and runs w2v`, () => {
      const program = PROGRAM.replace('NOTES', JSON.stringify(makeWorkspace(themedNotes())));
      const project = makeWorkspace({
        'package.json': '{ "private": true }',
        'tsconfig.json': JSON.stringify({ compilerOptions }),
        'program.mts': program,
        'program.cts': program,
      });
      run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', specifier());
      const installed = readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
      assert.deepEqual(installed, ['word2vec-explorer']);

      run(project, join(checkout, 'node_modules/.bin/tsc'));
      for (const compiled of ['program.mjs', 'program.cjs']) {
        const { nearest, code } = JSON.parse(run(project, process.execPath, compiled));
        assert.ok(themes.animals.words.includes(nearest), nearest);
        assert.equal(code, 'BAD_ARGUMENT');
      }
      const w2v = join(project, 'node_modules/.bin/w2v');
      assert.match(run(project, w2v, 'similar', 'otter', '--model', 'notes.w2v'), /badger/);
    });
  }
});
