import { copyFileSync, existsSync } from 'node:fs';
import { scratchPath } from '../harness/cache';
import { linuxModelPath, linuxSource } from '../harness/linux-source';
import { measureTraining } from '../harness/trainers';
import type { BenchOptions, WorkspaceName } from '../suite';
import { repositories } from '../twins/repositories';

export interface Workspace {
  readonly folder: string;
  /** A scratch file, so that no map of it is cached yet. */
  readonly modelPath: string;
}

export const workspaces: Record<WorkspaceName, (options: BenchOptions) => Workspace> = {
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

function trained(folder: string, modelPath: string, { threads, epochs }: BenchOptions): Workspace {
  measureTraining(folder, { threads, ...(epochs && { epochs }) }, modelPath);
  return { folder, modelPath };
}
