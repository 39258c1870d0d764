/** Ends this forked process when its parent goes. The IPC channel closes however the parent died. */
export function exitWithParent(): void {
  // `process.exit` would wait for worker threads.
  const exit = (): boolean => process.kill(process.pid, 'SIGKILL');
  process.on('disconnect', exit);
  if (!process.connected) exit();
}
