import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { listFiles, PackageManager } from '@vscode/vsce';
import { builtFile } from '../src/runtime/built-files';

/** Half of what version 0.1.0 took. */
const MAX_BYTES = 2_850_000;

describe('the build', () => {
  const files = () =>
    readdirSync(builtFile(''), { recursive: true, encoding: 'utf8' }).filter((name) =>
      statSync(builtFile(name)).isFile(),
    );

  it('stays within its size', () => {
    const bytes = files().reduce((sum, name) => sum + statSync(builtFile(name)).size, 0);
    assert.ok(bytes <= MAX_BYTES, `dist holds ${bytes} bytes`);
  });

  it('goes into the extension whole', async () => {
    const packaged = await listFiles({ packageManager: PackageManager.None });
    assert.deepEqual(
      files().filter((name) => !packaged.includes(`dist/${name.replaceAll('\\', '/')}`)),
      [],
    );
  });
});
