import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs, { statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { mock } from 'node:test';
import { type Filters, type Root, walk } from '../../src/files/walk';
import { asOn } from '../support/platform';
import { makeWorkspace } from '../support/workspace';

type Options = Partial<Filters> & { roots?: Root[] };

function run(folder: string, { roots = [{ path: '.' }], include = [], exclude = [] }: Options = {}) {
  const absoluteRoots = roots.map((root) => ({ ...root, path: join(folder, root.path) }));
  const { files, skipped } = walk(absoluteRoots, { include, exclude });
  const nameOf = (path: string) => relative(folder, path).replaceAll(sep, '/');
  return {
    files: files.map((file) => nameOf(file.path)).filter((name) => !name.endsWith('.gitignore')),
    skipped: Object.fromEntries(skipped.map(({ path, reason }) => [nameOf(path), reason])),
  };
}

/** Makes the files of both lists, and expects the walk to find the first list alone. */
function check(read: string[], left: string[], options: Options = {}, ignoreFiles = {}) {
  const files = Object.fromEntries([...read, ...left].map((name) => [name, 'text']));
  const result = run(makeWorkspace({ ...files, ...ignoreFiles }), options);
  assert.deepEqual(result.files.toSorted(), read.toSorted());
  return result.skipped;
}

describe('walk', () => {
  describe('on macOS', () => {
    const decomposed = (name: string) => name.normalize('NFD');
    afterEach(() => mock.restoreAll());

    it('matches names with separate accents, as Git and VS Code do there', () => {
      const left = ['privé/a.md', 'résumé.md', 'été.md'].map(decomposed);
      const options = { exclude: ['résumé.md', left[2]] };
      asOn('darwin', () => check(['a.md'], left, options, { '.gitignore': 'privé/' }));
    });

    it('composes such names in the paths that it gives', () => {
      // Stands in for a Mac's disk, which lists one spelling and opens both.
      const list = fs.readdirSync;
      mock.method(fs, 'readdirSync', (folder: string) =>
        list(folder, { withFileTypes: true }).map((entry) =>
          Object.assign(entry, { name: decomposed(entry.name) }),
        ),
      );
      asOn('darwin', () => check(['année/한글.md'], []));
    });

    it('keeps the listed spelling on a disk that opens no other', function () {
      if (process.platform === 'darwin') this.skip();
      asOn('darwin', () => check([decomposed('année/한글.md')], []));
    });
  });

  it('gives absolute paths in code-unit order, with size and time', () => {
    const folder = makeWorkspace({ 'b.txt': 'abc', README: '', 'a/文.TXT': '文', '...': 'x' });
    const { files } = walk([{ path: relative('.', folder) }], { include: [], exclude: [] });
    const expected = ['...', 'README', 'a/文.TXT', 'b.txt'].map((name) => {
      const path = join(folder, name);
      return { path, size: statSync(path).size, modifiedMs: statSync(path).mtimeMs };
    });
    assert.deepEqual(files, expected);
  });

  it('leaves hidden folders to their tools, but for those that people write in', () => {
    const plugins = ['.smart-env/a.md', 'notes/.makemd/a.json'];
    check(['.github/a.md', '.hidden.md'], plugins);
    check(plugins.slice(0, 1), plugins.slice(1), { include: ['**', '.smart-env/**'] });
  });

  describe('.gitignore', () => {
    it('applies nested and negated rules', () => {
      const skipped = check(
        ['keep.note', 'sub/back.note', 'sub/top.txt', 'local.txt', 'tmp'],
        ['a.note', 'sub/a.note', 'top.txt', 'sub/local.txt', 'sub/tmp/a.txt'],
        {},
        { '.gitignore': '*.note\n!keep.note\n/top.txt\ntmp/', 'sub/.gitignore': '!back.note\nlocal.txt' },
      );
      assert.equal(skipped['sub/tmp'], 'ignored');
    });

    it('keeps the outer rules in a folder that a nearer file takes back', () => {
      const ignoreFiles = { '.gitignore': 'gen/\n*.note', '[id]/.gitignore': '!gen/' };
      check(['[id]/gen/a.txt'], ['gen/a.txt', '[id]/gen/a.note'], {}, ignoreFiles);
    });

    it('reads one saved with CRLF and a byte order mark', () => {
      for (const encoding of ['utf8', 'utf16le'] as const) {
        check(['c'], ['a', 'b'], {}, { '.gitignore': Buffer.from('\ufeffa\r\nb\r\n', encoding) });
      }
    });

    it('inherits rules up to the top of the repository, and no further', () => {
      check(
        ['repo/app/src/a.txt'],
        ['repo/app/src/a.note', 'repo/app/src/gen/a.txt', 'repo/app/src/mine.md'],
        { roots: [{ path: 'repo/app/src' }] },
        {
          '.gitignore': '*.txt',
          'repo/.git/info/exclude': 'mine.md',
          'repo/.gitignore': '*.note',
          'repo/app/.gitignore': '/src/gen',
        },
      );
      check(['notes/a.txt'], [], { roots: [{ path: 'notes' }] }, { '.gitignore': '*.txt' });
    });

    it('sets aside a catch-all rule that would leave a named folder empty', () => {
      check(['src/a.c'], ['src/a.o'], {}, { '.gitignore': '*.o\n/*\n!/debian/' });
      check(['debian/rules'], ['src/a.c'], {}, { '.gitignore': '/*\n!/debian/' });
      check([], ['data/a.txt'], {}, { 'data/.gitignore': '*' });
      check(['data/a.txt'], [], { include: ['data'] }, { 'data/.gitignore': '*' });
    });

    it('does not reach into a nested repository', () => {
      check(['inner/a.txt'], ['a.txt', 'inner/.git'], {}, { '.gitignore': '*.txt' });
    });

    for (const rule of ['data', 'data/', 'data/*', 'data/**', '*\n!README']) {
      it(`gives way when a folder under ${JSON.stringify(rule)} is named`, () => {
        const ignoreFiles = { '.git/HEAD': '', '.gitignore': rule };
        const files = ['data/a.txt', 'data/deep/b.txt'];
        check(['README'], files, {}, ignoreFiles);
        check(files, [], { roots: [{ path: 'data' }] }, ignoreFiles);
        check(files, [], { include: ['data/**'] }, ignoreFiles);
        check([files[1]], [files[0]], { roots: [{ path: 'data/deep' }] }, ignoreFiles);
      });
    }
  });

  describe('built-in rules', () => {
    it('prune dependencies, output, caches and lock files, listing each folder once', () => {
      const pruned = ['node_modules', 'a/vendor', '.git', 'a/__pycache__', 'dist', 'build', 'web/out'];
      const locks = ['package-lock.json', 'web/yarn.lock', 'go.sum'];
      const skipped = check(
        ['web/package.json', 'a/lock.json'],
        [...pruned.map((name) => `${name}/a.js`), 'dist/a.d.ts', 'a/py311/pyvenv.cfg', ...locks],
      );
      const expected = [...pruned, ...locks, 'a/py311'].map((name) => [name, 'dependency']);
      assert.deepEqual(skipped, Object.fromEntries(expected));
    });

    it('spare source in folders with the same names', () => {
      const packages = [
        'src/go/build/a.go',
        'src/target/x86/a.rs',
        'env/a.py',
        'lib/venv/a.py',
        'build/a.ts',
      ];
      check(['package.json', ...packages], []);
    });

    it('never give a secret, however it is asked for', () => {
      const secrets = ['.env', 'a/.env.local', 'prod.env', 'id_rsa', 'tls.KEY', '.npmrc', '.aws/config'];
      secrets.push('credentials.json', 'app.secrets.yaml');
      const skipped = check(['credentials/credentials.go', 'secrets.rst', 'env.ts'], secrets);
      assert.deepEqual(new Set(Object.values(skipped)), new Set(['secret']));
      check([], secrets, { include: secrets });
      check([], secrets, { roots: [...secrets, '.aws'].map((path) => ({ path })) });
    });
  });

  describe('globs', () => {
    it("reads the editor's excludes from the root", () => {
      const roots = [{ path: '.', exclude: ['gen', '**/*.{snap,map}', 'docs/old/'] }];
      check(['a/gen/a.ts'], ['gen/a.ts', 'a/.b/c.snap', 'docs/old/a.md'], { roots });
    });

    it('applies a glob with no slash at any depth', () => {
      check(['a.ts', 'a/top'], ['a/b.md', 'a/tests/a.ts', 'top'], { exclude: ['*.md', 'tests/', './top'] });
      check(['a/b.md', 'docs/a/b.txt'], ['a.ts'], { include: ['*.md', 'docs'] });
    });

    it('brings back only what include names', () => {
      const roots = [{ path: '.', exclude: ['**/node_modules/**'] }];
      const [own, wanted, other] = ['a.js', 'node_modules/x/a.js', 'node_modules/y/a.js'];
      check([own], [wanted, other], { include: ['**/*.js'] });
      check([own, wanted], [other], { roots, include: ['**/*.js', 'node_modules/x/**'] });
      check([wanted], ['node_modules/x/node_modules/a.js'], { include: ['node_modules/x'] });
      check(['dist/a.js', 'out/a.js'], ['build/a.js'], { include: ['{dist,out}/*.js'] });
      check(
        ['a.note', 'src/a.ts'],
        ['src/b.tmp'],
        { include: ['*.note', 'src/**'] },
        { '.gitignore': '*.note\n*.tmp' },
      );
    });

    it('lets exclude win over include', () => {
      check(['a.md'], ['old/a.md'], { include: ['*.md', 'old'], exclude: ['old'] });
    });
  });

  describe('roots', () => {
    it('may be a file, or a folder that would be pruned', () => {
      const roots = [{ path: 'yarn.lock' }, { path: 'node_modules' }];
      check(['yarn.lock', 'node_modules/x/a.js'], ['a.js'], { roots });
    });

    it('keep their own rules when nested or repeated, and give each file once', () => {
      const roots = [{ path: '.', exclude: ['**/*.md'] }, { path: 'in', exclude: ['*.ts'] }, { path: 'in/' }];
      check(['a.ts', 'in/a.md'], ['a.md', 'in/a.ts'], { roots: [...roots, { path: 'a.ts' }] });
    });

    it('must exist', () => {
      assert.throws(() => run(makeWorkspace(), { roots: [{ path: 'gone' }] }), {
        name: 'UserError',
        message: /gone does not exist/,
      });
    });
  });

  describe('special files', () => {
    before(function () {
      if (process.platform !== 'linux') this.skip();
    });

    it('lists links and pipes without following them', () => {
      const folder = makeWorkspace({ 'sub/a.txt': '' });
      symlinkSync('..', join(folder, 'sub/parent'));
      symlinkSync('nowhere', join(folder, 'broken'));
      execFileSync('mkfifo', [join(folder, '.gitignore')]);
      assert.deepEqual(run(folder), {
        files: ['sub/a.txt'],
        skipped: { 'sub/parent': 'link', broken: 'link', '.gitignore': 'link' },
      });
    });

    it('follows a link that is a root, once', () => {
      const folder = makeWorkspace({ 'real/a.txt': '' });
      symlinkSync('real', join(folder, 'alias'));
      assert.deepEqual(run(folder, { roots: [{ path: 'alias' }, { path: 'real' }] }).files, ['alias/a.txt']);
    });

    it('lists an entry that cannot be opened by its name', () => {
      const folder = makeWorkspace({ 'a.txt': '' });
      writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), Buffer.of(0xff)]), '');
      assert.deepEqual(run(folder), { files: ['a.txt'], skipped: { '\ufffd': 'unreadable' } });
    });
  });
});
