import { serveOnce } from '../runtime/workers';
import { TrainingThread, type TrainJob } from './training-thread';

serveOnce((job: TrainJob) => {
  const thread = new TrainingThread(job);
  for (let isRunning = true; isRunning; ) {
    isRunning = thread.trainRound();
    thread.mergeHotRows();
  }
});
