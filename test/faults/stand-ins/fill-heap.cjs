// Stands for text that takes more heap than there is: it fills the heap of the thread that FULL_THREAD names.
const { workerData } = require('node:worker_threads');

const ownField = { reader: 'tasks', job: 'modelPath' }[process.env.FULL_THREAD];
const held = [];
while (workerData?.[ownField]) held.push(new Array(10_000).fill(0.5));
