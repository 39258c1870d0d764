// The trainer's process: it takes one job and exits, with 0 once the model is saved.
// The job runs on a thread, so that this one notices its parent's death even during a long step.
import { constants, getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { builtFile } from '../runtime/built-files';
import { exitWithParent } from './parent';

exitWithParent();
// Linux gives a priority to one thread and to those it starts later, so this precedes the workers.
// A larger number is a lower priority, and only root may go back up.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

process.once('message', (job) => {
  let allSent: Promise<unknown> = Promise.resolve();
  new Worker(builtFile('trainer-job.js'), { workerData: job })
    .on('message', (message) => {
      allSent = new Promise((sent) => process.send?.(message, sent));
    })
    .on('error', console.error)
    .on('exit', (code) => void allSent.then(() => process.exit(code)));
});
