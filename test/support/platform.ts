/** Runs `body` while the code under test takes this system for another. */
export function asOn(platform: NodeJS.Platform, body: () => void): void {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  try {
    body();
  } finally {
    Object.defineProperty(process, 'platform', { value: real });
  }
}
