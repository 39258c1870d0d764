import { type ChangesJob, findChanges } from '../files/changes';
import { serve } from '../runtime/workers';

/** The known files come as pieces of JSON. Handing over that many objects would hold up the thread that asks. */
export type PackedJob = Omit<ChangesJob, 'known'> & { readonly known: readonly string[] };

serve((job: PackedJob) => findChanges({ ...job, known: job.known.flatMap((piece) => JSON.parse(piece)) }));
