/** The most that Chromium's allocator gives at once, and so the largest typed array in Electron. */
const ELECTRON_ARRAY_BYTES = 2 ** 31 - 2 ** 21;

/** Desktop VS Code runs extensions in Electron. The command line and remote windows run in Node. */
export function mostArrayBytes(): number {
  return process.versions.electron ? ELECTRON_ARRAY_BYTES : Number.POSITIVE_INFINITY;
}
