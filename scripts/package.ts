// Makes the .vsix. VS Code shows an extension's README and changelog with nothing but web addresses for links
// and images, so the package gets copies without those that point into the repository.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import { name, version } from '../package.json';
import { forExtensionPage } from './extension-page';

const PAGES = ['README.md', 'CHANGELOG.md'];

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { out: { type: 'string', short: 'o' } } });
  const folder = mkdtempSync(join(tmpdir(), `${name}-`));
  try {
    const files = await listFiles({ packageManager: PackageManager.None });
    for (const file of [...files, '.vscodeignore']) cpSync(file, join(folder, file));
    for (const page of PAGES) writeFileSync(join(folder, page), forExtensionPage(readFileSync(page, 'utf8')));
    // vsce itself refuses any relative link or image that is left.
    await createVSIX({ cwd: folder, packagePath: resolve(values.out ?? `${name}-${version}.vsix`) });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

void main();
