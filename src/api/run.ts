import type { ProgressListener } from '../runtime/progress';

/** What every long call takes. */
export interface RunOptions {
  /** Makes the call reject with the signal's reason, once its threads have ended and its temporary files are gone. */
  readonly signal?: AbortSignal;
  /** Hears of the phase `saving` before the result starts to be written. */
  readonly onProgress?: ProgressListener;
}

/** Enters the phase in which a call has temporary files. */
export function startSaving({ signal, onProgress }: RunOptions): void {
  signal?.throwIfAborted();
  onProgress?.({ phase: 'saving', fraction: 0 });
}
