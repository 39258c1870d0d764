import assert from 'node:assert/strict';
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { importVectors } from '../../src/interchange/import-vectors';
import { saveModel } from '../../src/model/format/model-file';
import { builtFile } from '../../src/runtime/built-files';
import type { TrainerJob } from '../../src/server/trainer-protocol';
import { fileOf, ROYAL_VECTORS } from '../support/vector-files';
import { makeWorkspace } from '../support/workspace';

const execArgv = [
  '--allow-natives-syntax',
  '--expose-gc',
  // Gaps left in the heap would give the compiler all the room that it needs.
  '--compact-on-every-full-gc',
  '--concurrent-recompilation-delay=100',
  `--require=${join(__dirname, 'stand-ins/late-compilation.cjs')}`,
];
const unlessHung = { timeout: 15_000, killSignal: 'SIGKILL' } as const;

describe('an exit while V8 compiles in the background', function () {
  this.timeout(60_000);

  it('ends w2v, with all its output', async () => {
    const model = join(makeWorkspace(), 'model.w2v');
    await saveModel((await importVectors({ path: fileOf(ROYAL_VECTORS) })).model, model);
    const args = [...execArgv, builtFile('cli.js'), 'compare', 'king', 'queen', '--json', '--model', model];
    const { status, stdout } = spawnSync(process.execPath, args, { ...unlessHung, encoding: 'utf8' });
    assert.match(stdout, /"king".*\n$/);
    assert.equal(status, 0);
  });

  it('ends the trainer', async () => {
    const modelPath = join(makeWorkspace(), 'model.w2v');
    const trainer = fork(builtFile('trainer.js'), { ...unlessHung, execArgv });
    trainer.send({ kind: 'import', path: fileOf(ROYAL_VECTORS), modelPath } satisfies TrainerJob);
    assert.deepEqual(await once(trainer, 'exit'), [0, null]);
  });
});
