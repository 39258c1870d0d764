/** Ends this forked process when its parent goes. The IPC channel closes however the parent died. */
export function exitWithParent(tidyUp?: () => void): void {
  const exit = (): void => {
    tidyUp?.();
    // `process.exit` would wait for worker threads.
    process.kill(process.pid, 'SIGKILL');
  };
  process.on('disconnect', exit);
  if (!process.connected) exit();
}
