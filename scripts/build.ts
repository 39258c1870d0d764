import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { buildKernel } from './build-kernel';

/** Each process and worker thread is one bundle in `dist`. */
const nodeBundles: Record<string, string> = {
  cli: 'src/cli/main.ts',
  'read-worker': 'src/corpus/read-worker.ts',
  'train-worker': 'src/training/train-worker.ts',
};

async function main(): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  await build({
    entryPoints: nodeBundles,
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    logLevel: 'warning',
  });
  await buildKernel('dist/kernel.wasm');
}

void main();
