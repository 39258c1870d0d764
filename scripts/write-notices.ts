import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|copyright|notice)/i;

/** Bundling copies the libraries, and their licences ask that their notices go along. */
export async function writeNotices(bundledFiles: readonly string[], outFile: string): Promise<void> {
  const folders = new Set(bundledFiles.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = await Promise.all([...folders].sort().map(noticeOf));
  await writeFile(outFile, notices.join(`\n${'-'.repeat(80)}\n\n`));
}

async function noticeOf(folder: string): Promise<string> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  const { name, version, license } = JSON.parse(await read('package.json'));
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name));
  const texts = await Promise.all(files.map((file) => read(file.name)));
  return [`${name} ${version} (${license ?? 'see below'})\n`, ...texts].join('\n');
}
