import type { TestServer } from '../../test/support/language-server';
import { secondsOf } from '../harness/measure';

/** How long the server's thread is held during some work: the longest wait, in seconds, of one ping after another. */
export async function longestWaitDuring(server: TestServer, work: () => Promise<void>): Promise<number> {
  // The first waits for the process to start.
  await server.ping();
  let isWorking = true;
  let longest = 0;
  const keepPinging = async (): Promise<void> => {
    while (isWorking) longest = Math.max(longest, await secondsOf(() => server.ping()));
  };
  await Promise.all([
    keepPinging(),
    work().finally(() => {
      isWorking = false;
    }),
  ]);
  return longest;
}
