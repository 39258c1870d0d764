const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Lets `work` tidy up before Ctrl+C or the like ends the process: from its call of `startCatching`, an interruption
 * aborts `signal` and takes effect once `work` has settled. Catch only while there is something to tidy, since a
 * caught interruption waits for whatever this thread is doing. A second one ends the process at once.
 */
export async function interruptibly<Result>(
  work: (signal: AbortSignal, startCatching: () => void) => Promise<Result>,
): Promise<Result> {
  const aborter = new AbortController();
  let caught: NodeJS.Signals | undefined;
  const stopCatching = (): void => {
    for (const name of INTERRUPTIONS) process.off(name, interrupt);
  };
  const interrupt = (name: NodeJS.Signals): void => {
    caught = name;
    stopCatching();
    aborter.abort();
  };
  try {
    return await work(aborter.signal, () => {
      for (const name of INTERRUPTIONS) process.on(name, interrupt);
    });
  } finally {
    stopCatching();
    // A shell stops its script only if the command died of the signal. Windows cannot send SIGHUP.
    if (caught) process.kill(process.pid, caught === 'SIGHUP' ? 'SIGTERM' : caught);
  }
}
