import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const SOURCE_FOLDER = 'src/kernel/assembly';
const V128_IN_SIGNATURE_WARNING = '112';

/** Node 20 does not inline across WebAssembly functions, so those up to this size are inlined here. */
const INLINE_SIZE = 24;

/** Compiling takes seconds, so the result is kept for as long as its inputs stay the same. */
export async function buildKernel(outFile: string): Promise<void> {
  const cached = join('.cache', 'kernel', `${await hashOfInputs()}.wasm`);
  if (!existsSync(cached)) await compile(cached);
  await copyFile(cached, outFile);
}

async function hashOfInputs(): Promise<string> {
  const sources = (await readdir(SOURCE_FOLDER)).sort().map((name) => join(SOURCE_FOLDER, name));
  const hash = createHash('sha256');
  for (const path of [...sources, __filename, 'node_modules/assemblyscript/package.json']) {
    hash.update(await readFile(path));
  }
  return hash.digest('hex').slice(0, 16);
}

async function compile(outFile: string): Promise<void> {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
  const options = [
    [join(SOURCE_FOLDER, 'index.ts'), '--outFile', outFile],
    ['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort='],
    ['--enable', 'simd,relaxed-simd,threads', '--disableWarning', V128_IN_SIGNATURE_WARNING],
    ['--importMemory', '--sharedMemory', '--initialMemory', '1', '--maximumMemory', '65536'],
  ];
  const { error } = await asc.main(options.flat(), { stderr: process.stderr });
  if (error) throw error;
}
