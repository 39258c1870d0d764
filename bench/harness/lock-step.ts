import { TrainingThread, type TrainJob } from '../../src/training/training-thread';

/** The worst case for private rows, which two cores cannot show: every thread ends its round at the same moment. */
export async function runInLockStep(jobs: readonly TrainJob[]): Promise<void> {
  const threads = jobs.map((job) => new TrainingThread(job));
  for (let isRunning = true; isRunning; ) {
    isRunning = threads.map((thread) => thread.trainRound()).every(Boolean);
    for (const thread of threads) thread.mergeHotRows();
  }
}
