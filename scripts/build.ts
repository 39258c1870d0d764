import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { buildKernel } from './build-kernel';
import { writeNotices } from './write-notices';

/** Each process and worker thread is one bundle in `dist`. */
const nodeBundles: Record<string, string> = {
  cli: 'src/cli/main.ts',
  'read-worker': 'src/corpus/read-worker.ts',
  'train-worker': 'src/training/train-worker.ts',
  extension: 'src/extension/main.ts',
  'language-client': 'src/extension/language-client.ts',
  server: 'src/server/main.ts',
  'changes-worker': 'src/server/changes-worker.ts',
  trainer: 'src/server/trainer.ts',
  'trainer-job': 'src/server/trainer-job.ts',
  'map-worker': 'src/map/map-worker.ts',
};

async function main(): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  const node = await build({
    metafile: true,
    entryPoints: nodeBundles,
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode', './language-client.js'],
    // The editor hands out its API through `require`.
    supported: { 'dynamic-import': false },
    sourcemap: process.argv.includes('--sourcemap'),
    logLevel: 'warning',
  });
  const webview = await build({
    metafile: true,
    entryPoints: { webview: 'src/webview/main.tsx' },
    outdir: 'dist',
    bundle: true,
    loader: { '.ttf': 'file' },
    minify: true,
    sourcemap: process.argv.includes('--sourcemap') && 'inline',
    logLevel: 'warning',
  });
  const bundled = [node, webview].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await writeNotices(bundled, 'dist/third-party-notices.txt');
  await buildKernel('dist/kernel.wasm');
}

void main();
