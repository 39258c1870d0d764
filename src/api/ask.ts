import type { Model } from '../model/model';
import { withModelAge } from '../queries/model-age';
import { queries } from './queries';

type Queries = typeof queries;
export type QueryName = keyof Queries;
export type RequestOf<Name extends QueryName> =
  Parameters<Queries[Name]> extends [Model, infer Request, ...unknown[]] ? Request : Record<never, never>;
export type AnswerOf<Name extends QueryName> = Awaited<ReturnType<Queries[Name]>>;

/** The same table, in the form that lets the compiler tie a name to its request and its answer. */
const answerers = queries as {
  [Name in QueryName]: (
    model: Model,
    request: RequestOf<Name>,
    signal?: AbortSignal,
  ) => AnswerOf<Name> | Promise<AnswerOf<Name>>;
};

export const queryNames = Object.keys(queries) as readonly QueryName[];

export interface AskOptions {
  /** Ends a slow query. A quick one answers all the same. */
  readonly signal?: AbortSignal;
  /** Whether the files have changed since training. It is asked only when a word is missing. */
  readonly isOlder?: () => boolean | Promise<boolean>;
}

/** Puts one of the `queries` to a model. */
export async function ask<Name extends QueryName>(
  model: Model,
  name: Name,
  request: RequestOf<Name>,
  { signal, isOlder = () => false }: AskOptions = {},
): Promise<AnswerOf<Name>> {
  return withModelAge<AnswerOf<Name>>(await answerers[name](model, request, signal), isOlder);
}
