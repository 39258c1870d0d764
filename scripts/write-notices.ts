import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|copyright|notice)/i;

/** Bundling copies the libraries, and their licences ask that their notices go along. Libraries may share one. */
export async function writeNotices(bundledFiles: readonly string[], outFile: string): Promise<void> {
  const folders = new Set(bundledFiles.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = await Promise.all([...folders].sort().map(noticeOf));
  const titlesOfTexts = new Map<string, string>();
  for (const { title, text } of notices)
    titlesOfTexts.set(text, `${titlesOfTexts.get(text) ?? ''}${title}\n`);
  const sections = [...titlesOfTexts].map(([text, titles]) => `${titles}\n${text}`);
  await writeFile(outFile, sections.join(`\n${'-'.repeat(80)}\n\n`));
}

async function noticeOf(folder: string): Promise<{ title: string; text: string }> {
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');
  const { name, version, license } = JSON.parse(await read('package.json'));
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name));
  const texts = await Promise.all(files.map((file) => read(file.name)));
  return { title: `${name} ${version} (${license ?? 'see below'})`, text: texts.join('\n') };
}
