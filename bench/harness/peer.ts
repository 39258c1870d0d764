import { join } from 'node:path';
import { cachedFolder } from './cache';
import { type CommandLine, run } from './run';

const GENSIM_VERSION = '4.4';

/** These hold OpenBLAS to an older processor's kernel, which would slow gensim. */
const WITHOUT_BLAS_PINS = ['env', '--unset=OPENBLAS_CORETYPE', '--unset=OPENBLAS_L2_SIZE'];

export const peerName = `gensim ${GENSIM_VERSION}`;

/** The command that calls one task of `peer.py`, which prints its result as JSON. Installs gensim on first use. */
export function peer(task: string, parameters: object): CommandLine {
  const installed = cachedFolder(`gensim-${GENSIM_VERSION}`, (folder) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run(
      [
        'micromamba',
        'create',
        '--yes',
        '--prefix',
        join(folder, 'env'),
        ...channel,
        `gensim=${GENSIM_VERSION}`,
      ],
      {
        advice: 'The benchmark gets gensim from conda-forge, and needs micromamba on PATH to do so.',
      },
    );
  });
  const python = join(installed, 'env/bin/python');
  return [...WITHOUT_BLAS_PINS, python, join(__dirname, 'peer.py'), task, JSON.stringify(parameters)];
}
