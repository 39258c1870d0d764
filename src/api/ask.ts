import type { Model } from '../model/model';
import type { Answer } from '../queries/answer';
import { indexedModel, markedOlder } from '../queries/find/indexed-model';
import { withModelAge } from '../queries/model-age';
import { inTurns, isSteps, type Steps } from '../runtime/steps';
import { queries } from './queries';

type Queries = typeof queries;
export type QueryName = keyof Queries;
export type RequestOf<Name extends QueryName> =
  Parameters<Queries[Name]> extends [Model, infer Request, ...unknown[]] ? Request : Record<never, never>;
export type AnswerOf<Name extends QueryName> = Finished<ReturnType<Queries[Name]>>;
type Finished<Work> = Work extends Steps<infer Result> ? Result : Awaited<Work>;

/** The same table, in the form that lets the compiler tie a name to its request and its answer. */
const answerers = queries as {
  [Name in QueryName]: (
    model: Model,
    request: RequestOf<Name>,
    signal?: AbortSignal,
  ) => AnswerOf<Name> | Promise<AnswerOf<Name>> | Steps<AnswerOf<Name>>;
};

export const queryNames = Object.keys(queries) as readonly QueryName[];

export interface AskOptions {
  /** Ends a slow query. A quick one answers all the same. */
  readonly signal?: AbortSignal;
  /** Whether the files have changed since training. `isUrgent` when an answer is waiting that stands either way. */
  readonly isOlder?: (isUrgent?: boolean) => boolean | Promise<boolean>;
}

/** Any of their answers may lack a new file. Of the others, only that for a missing word depends on the model's age. */
const FILE_LISTS: readonly QueryName[] = ['find', 'related'];

/** Puts one of the `queries` to a model. */
export async function ask<Name extends QueryName>(
  model: Model,
  name: Name,
  request: RequestOf<Name>,
  { signal, isOlder = () => false }: AskOptions = {},
): Promise<AnswerOf<Name>> {
  const work = answerers[name](model, request, signal);
  const answer = (await (isSteps(work) ? inTurns(work, signal) : work)) as AnswerOf<Name>;
  if (!FILE_LISTS.includes(name)) return withModelAge<AnswerOf<Name>>(answer, isOlder);
  const list = answer as AnswerOf<Name> & Answer<unknown>;
  const isIndexed = !('reason' in indexedModel(model));
  return isIndexed && (await isOlder(list.results.length > 0)) ? markedOlder(list) : answer;
}
