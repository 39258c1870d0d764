import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { makeWorkspace } from './workspace';

export const checkout = join(__dirname, '../..');

/** Runs a program to its end, and gives what it printed. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawn.sync(program, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/** What a commit of the working tree would hold, in a folder of its own. */
export function copyOfSources(): string {
  const folder = makeWorkspace();
  const listed = run(checkout, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const files = listed.split('\0').filter((file) => file && existsSync(join(checkout, file)));
  for (const file of files) cpSync(join(checkout, file), join(folder, file), { verbatimSymlinks: true });
  return folder;
}

let packed: { tarball: string; files: string[] } | undefined;

/** `npm pack` of the present build. Some versions of npm run `prepare` whatever they are told, so it packs a copy without it. */
export function packBuilt() {
  if (packed) return packed;
  const folder = copyOfSources();
  cpSync(join(checkout, 'dist'), join(folder, 'dist'), { recursive: true });
  const manifest = join(folder, 'package.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), scripts: {} }));
  const [{ filename, files }] = JSON.parse(run(folder, 'npm', 'pack', '--json'));
  packed = { tarball: join(folder, filename), files: files.map(({ path }: { path: string }) => path) };
  return packed;
}
