import { join } from 'node:path';
import { cachedFolder } from './cache';
import { run } from './run';

/** A path inside an environment that holds a conda-forge package, which is installed on first use. */
export function condaPackage(name: string, version: string, pathInside: string): string {
  const installed = cachedFolder(`${name}-${version}`, (folder) => {
    const place = ['--prefix', join(folder, 'env'), '--override-channels', '--channel', 'conda-forge'];
    const advice = `The benchmark gets ${name} from conda-forge, and needs micromamba on PATH to do so.`;
    run(['micromamba', 'create', '--yes', ...place, `${name}=${version}`], { advice });
  });
  return join(installed, 'env', pathInside);
}
