import { SingleBar } from 'cli-progress';
import type { Progress, ProgressListener } from '../runtime/progress';

/** Shows a bar on stderr while `work` runs, if stderr is a terminal. */
export async function withProgressBar<Result>(
  work: (onProgress: ProgressListener) => Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar({
    format: '{phase} [{bar}] {percentage}%{details}',
    barsize: 24,
    clearOnComplete: true,
    // Cuts a long line short instead of switching the terminal's mode, which Ctrl+C would leave switched.
    linewrap: true,
  });
  bar.start(1, 0, fieldsOf({ phase: 'finding', fraction: 0 }));
  try {
    return await work((progress) => bar.update(progress.fraction, fieldsOf(progress)));
  } finally {
    bar.stop();
  }
}

function fieldsOf({ phase, secondsLeft, training }: Progress): { phase: string; details: string } {
  const details = [
    secondsLeft !== undefined && `${Math.ceil(secondsLeft)} s left`,
    training && `epoch ${Math.min(training.loss.length + 1, training.epochs)}/${training.epochs}`,
    training && `${(training.wordsPerSecond / 1e6).toFixed(1)}M words/s`,
  ];
  return { phase: phase.padEnd(8), details: details.map((detail) => (detail ? `, ${detail}` : '')).join('') };
}
