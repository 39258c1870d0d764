import { startKernelThread } from '../kernel/training-memory';
import { serveOnce } from '../runtime/workers';
import { divergenceError } from './limits';
import { Schedule } from './schedule';
import { recordChunk, takeTask } from './tally';
import type { TrainJob } from './train';

serveOnce(({ thread, setup, chunks, settings, tally }: TrainJob) => {
  const { kernel, tokens } = startKernelThread(setup, settings.seed, thread);
  const schedule = new Schedule(chunks, settings.epochs, settings.learningRate);
  for (let index = takeTask(tally); index < schedule.length; index = takeTask(tally)) {
    const { epoch, ids, rate } = schedule.task(index);
    tokens.set(ids);
    kernel.lossSum.value = 0;
    kernel.outcomeSum.value = 0;
    kernel.trainChunk(ids.length, rate);
    if (!Number.isFinite(kernel.lossSum.value)) throw divergenceError(settings);
    recordChunk(tally, thread, epoch, kernel.lossSum.value, kernel.outcomeSum.value);
  }
});
