import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const parent = realpathSync(mkdtempSync(join(tmpdir(), 'w2v-test-')));
process.on('exit', () => rmSync(parent, { recursive: true, force: true, maxRetries: 3 }));

// The machine's own global ignore file must not decide what a test reads, here or in a child process.
process.env.GIT_CONFIG_GLOBAL = join(parent, 'gitconfig');
writeFileSync(process.env.GIT_CONFIG_GLOBAL, '[core]\nexcludesFile =\n');

/** A new folder that holds these files, named by relative path. It is removed when the run ends. */
export function makeWorkspace(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(parent, 'workspace-'));
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return folder;
}
