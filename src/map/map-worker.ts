import { parentPort, workerData } from 'node:worker_threads';
import { layOut } from './pictures';

for (const update of layOut(workerData)) parentPort?.postMessage(update);
