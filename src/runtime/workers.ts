import { parentPort, type TransferListItem, Worker, workerData } from 'node:worker_threads';
import { builtFile } from './built-files';
import { UserError } from './errors';
import { prepareToExit } from './exit';
import { collector } from './memory';

type Reply<Output> = { readonly output: Output } | Pick<UserError, 'code' | 'message'>;

/** Runs one worker thread for each input. If one fails or `signal` aborts, all are stopped and the promise rejects. */
export async function runWorkers<Input, Output>(
  bundle: string,
  inputs: readonly Input[],
  signal?: AbortSignal,
): Promise<Output[]> {
  signal?.throwIfAborted();
  const workers = inputs.map((input) => new Worker(builtFile(bundle), { workerData: input, execArgv: [] }));
  const stop = (): Promise<unknown> => Promise.all(workers.map((worker) => worker.terminate()));
  signal?.addEventListener('abort', stop);
  try {
    return await Promise.all(workers.map((worker) => outputOf<Output>(worker)));
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', stop);
    await stop();
  }
}

function outputOf<Output>(worker: Worker): Promise<Output> {
  return new Promise((resolve, reject) => {
    worker.once('message', (reply: Reply<Output>) =>
      'output' in reply ? resolve(reply.output) : reject(new UserError(reply.code, reply.message)),
    );
    worker.once('error', reject);
    worker.once('exit', (code) => reject(new Error(`A worker thread ended early, with code ${code}.`)));
  });
}

/** The worker's side of `runWorkers`. The buffers that `transfers` names are moved rather than copied. */
export function serveOnce<Input, Output>(
  work: (input: Input) => Output,
  transfers: (output: Output) => ArrayBufferLike[] = () => [],
): void {
  // Once it has replied, this thread may be stopped at any point, which must not be while V8's flag is set.
  collector();
  try {
    const output = work(workerData);
    parentPort?.postMessage({ output } satisfies Reply<Output>, transfers(output) as TransferListItem[]);
  } catch (error) {
    // An error's class does not survive the trip between threads.
    if (!(error instanceof UserError)) throw error;
    parentPort?.postMessage({ code: error.code, message: error.message } satisfies Reply<Output>);
  } finally {
    prepareToExit();
  }
}

/** Zeros that every thread can update through `Atomics`. */
export function sharedCounters(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}
