import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

/** Each process and worker thread is one bundle in `dist`. */
const nodeBundles: Record<string, string> = {};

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
}

void main();
