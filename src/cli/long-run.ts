import type { RunOptions } from '../api/run';
import { interruptibly } from './interruption';
import { withProgressBar } from './progress-bar';

/** Runs a call that ends by writing files: with a progress bar, and so that Ctrl+C leaves no temporary file. */
export function longRun<Result>(work: (options: RunOptions) => Promise<Result>): Promise<Result> {
  return interruptibly((signal, startCatching) =>
    withProgressBar((show) =>
      work({
        signal,
        onProgress(progress): void {
          if (progress.phase === 'saving') startCatching();
          show(progress);
        },
      }),
    ),
  );
}
