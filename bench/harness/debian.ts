import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cachedFolder } from './cache';
import { run } from './run';

/** A path inside a Debian package, which is downloaded and unpacked on first use. Nothing is installed. */
export function debianPackage(name: string, pathInside = ''): string {
  const unpacked = cachedFolder(`debian/${name}`, (folder) => {
    const advice = 'The benchmark needs Debian 12 with fresh package lists: run apt-get update.';
    run(['apt-get', 'download', name], { cwd: folder, advice });
    const archive = join(folder, readdirSync(folder)[0]);
    run(['dpkg', '--extract', archive, folder]);
    rmSync(archive);
  });
  return join(unpacked, pathInside);
}
