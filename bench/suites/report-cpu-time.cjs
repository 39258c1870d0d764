// Loaded into a process with --require. At its exit, prints a line with the CPU seconds of the main thread and of all.
const { readFileSync, writeSync } = require('node:fs');

process.on('exit', () => {
  const [nanoseconds] = readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ');
  const { user, system } = process.cpuUsage();
  writeSync(1, `${JSON.stringify({ mainThread: nanoseconds / 1e9, allThreads: (user + system) / 1e6 })}\n`);
});
