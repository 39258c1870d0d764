/** Where Electron's allocator ends one array: https://github.com/electron/electron/pull/52923. */
const ELECTRON_ARRAY_BYTES = 2 ** 31 - 2 ** 21;

/** Desktop VS Code runs extensions in Electron. The command line and remote windows run in Node. */
export function mostArrayBytes(): number {
  return process.versions.electron ? ELECTRON_ARRAY_BYTES : Number.POSITIVE_INFINITY;
}
