// Runs suites in Windows' Node under Wine, with the product and every workspace under an awkward path.
import { spawnSync } from 'node:child_process';
import { closeSync, cpSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { makeWorkspace } from '../support/workspace';

const SUITES = [
  'test/windows/command-line.suite.ts',
  'test/windows/server.suite.ts',
  'test/files/walk.test.ts',
  'test/files/globs.test.ts',
  'test/files/ignore-files.test.ts',
  'test/runtime/replace-file.test.ts',
];

/** Only stops a hang. */
const LIMIT_MS = 10 * 60_000;

const installed = resolve('.cache/windows');
const env = {
  ...process.env,
  WINEPREFIX: join(installed, 'wine'),
  WINEDEBUG: '-all',
  // Wine reads file names in the locale's encoding.
  LC_ALL: 'C.UTF-8',
};

/** Wine shows this machine's files as drive Z. */
const inWine = (path: string) => `Z:${path.replaceAll('/', '\\')}`;

const home = join(makeWorkspace(), 'Zoë 的 文档 (1)');
const temporary = join(home, 'temp');
mkdirSync(temporary, { recursive: true });
for (const name of ['dist', 'package.json']) cpSync(name, join(home, name), { recursive: true });
buildSync({
  entryPoints: SUITES,
  entryNames: '[name]',
  outdir: join(home, 'suites'),
  bundle: true,
  platform: 'node',
  // Wine sets TEMP itself, whatever it is started with.
  banner: { js: `process.env.TEMP = ${JSON.stringify(inWine(temporary))};` },
  logLevel: 'warning',
});

// Under Wine, Node can use a file for a standard stream, but not a Linux pipe.
const logPath = join(home, 'log');
const log = openSync(logPath, 'a+');
const mocha = [
  inWine(resolve('node_modules/mocha/bin/mocha.js')),
  ...['--reporter', inWine(resolve('test/support/reporter.cjs')), '--timeout', '60000', '--exit'],
  ...['suites', ...process.argv.slice(2)],
];
const { status, error } = spawnSync('wine', [join(installed, 'node/node.exe'), ...mocha], {
  cwd: home,
  env,
  stdio: [log, log, log],
  timeout: LIMIT_MS,
});
closeSync(log);
console.log(readFileSync(logPath, 'utf8'));
if (error) throw error;
process.exitCode = status ?? 1;
