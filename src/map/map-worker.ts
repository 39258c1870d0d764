import { parentPort, workerData } from 'node:worker_threads';
import { layOut } from './pictures';

for (const step of layOut(workerData)) parentPort?.postMessage(step);
