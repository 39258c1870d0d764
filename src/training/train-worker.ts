import { serve } from '../runtime/workers';
import { TrainingThread, type TrainJob } from './training-thread';

serve((job: TrainJob) => {
  const thread = new TrainingThread(job);
  for (let isRunning = true; isRunning; ) {
    isRunning = thread.trainRound();
    thread.mergeHotRows();
  }
});
