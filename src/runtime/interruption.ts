const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Calls `tidyUp` before Ctrl+C or the like ends the process. Call the result as soon as there is nothing to tidy:
 * until then, a signal waits for whatever step this thread is in.
 */
export function onInterruption(tidyUp: () => void): () => void {
  const stopListening = (): void => {
    for (const signal of INTERRUPTIONS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    tidyUp();
    stopListening();
    // A shell stops its script only if the command died of the signal. Windows cannot send SIGHUP.
    process.kill(process.pid, signal === 'SIGHUP' ? 'SIGTERM' : signal);
  };
  for (const signal of INTERRUPTIONS) process.on(signal, interrupt);
  return stopListening;
}
