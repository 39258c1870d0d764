import { copyFileSync, existsSync } from 'node:fs';
import { scratchPath } from '../harness/cache';
import { linuxModelPath, linuxSource } from '../harness/linux-source';
import { measureTraining } from '../harness/trainers';
import type { BenchOptions } from '../suite';
import { repositories } from '../twins/repositories';

export interface Workspace {
  readonly folder: string;
  /** A scratch file, so that no map of it is cached yet. */
  readonly modelPath: string;
}

export const workspaces = {
  django: (options: BenchOptions): Workspace =>
    trained(repositories.django.folders()[0], scratchPath('django.w2v'), options),
  linux(options: BenchOptions): Workspace {
    const [folder, kept] = [linuxSource(options.linuxPart), linuxModelPath(options.linuxPart)];
    if (existsSync(kept)) console.error(`Reusing ${kept}`);
    else trained(folder, kept, options);
    const modelPath = scratchPath('linux.w2v');
    copyFileSync(kept, modelPath);
    return { folder, modelPath };
  },
};

export type WorkspaceName = keyof typeof workspaces;

function trained(folder: string, modelPath: string, { threads, epochs }: BenchOptions): Workspace {
  measureTraining(folder, { threads, ...(epochs && { epochs }) }, modelPath);
  return { folder, modelPath };
}
