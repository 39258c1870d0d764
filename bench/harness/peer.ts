import { join } from 'node:path';
import { condaPackage } from './conda';
import type { CommandLine } from './run';

const GENSIM_VERSION = '4.4';

/** These hold OpenBLAS to an older processor's kernel, which would slow gensim. */
const WITHOUT_BLAS_PINS = ['env', '--unset=OPENBLAS_CORETYPE', '--unset=OPENBLAS_L2_SIZE'];

export const peerName = `gensim ${GENSIM_VERSION}`;

/** The command that calls one task of `peer.py`, which prints its result as JSON. Installs gensim on first use. */
export function peer(task: string, parameters: object): CommandLine {
  const python = condaPackage('gensim', GENSIM_VERSION, 'bin/python');
  return [...WITHOUT_BLAS_PINS, python, join(__dirname, 'peer.py'), task, JSON.stringify(parameters)];
}
