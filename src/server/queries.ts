import type { Model } from '../model/model';
import type { Method, ModelAddress, ParamsOf, ResultOf } from '../protocol/messages';
import { hint } from '../queries/hint';
import { formatInfo, info } from '../queries/info';
import { wordAt } from '../queries/lookup/word-at';
import { checkNames } from '../queries/names/check-names';
import { suggest } from '../queries/predict/suggest';
import { analogy } from '../queries/similar/analogy';
import { similar } from '../queries/similar/similar';
import { searchPattern } from '../queries/uses/search-pattern';
import { findUses } from '../queries/uses/uses';
import type { Channel } from './channel';
import { withAge } from './model-age';
import type { ModelStore } from './model-store';

/** Answers each question from the model that is on disk when it is asked. */
export function serveQueries(channel: Channel, store: ModelStore): void {
  function serve<M extends Method>(
    method: M,
    answer: (model: Model, params: ParamsOf<M> & ModelAddress) => ResultOf<M> | Promise<ResultOf<M>>,
  ): void {
    channel.handle(method, async (params) => answer(await store.get(params.modelPath), params));
  }

  serve('word2vec/report', (model) => formatInfo(info(model)));
  serve('word2vec/wordAt', (model, position) => wordAt(model, position) ?? null);
  serve('word2vec/hint', (model, position) => hint(model, position) ?? null);
  serve('word2vec/names', (model, { ignored }) => checkNames(model, ignored));
  serve('word2vec/similar', (model, asked) => withAge(similar(model, asked.query, asked.top), model, asked));
  serve('word2vec/analogy', (model, asked) => withAge(analogy(model, asked.query, asked.top), model, asked));
  serve('word2vec/searchPattern', (model, { words }) => searchPattern(model, words));
  serve('word2vec/suggest', (model, place) => suggest(model, place, place.top));
  serve('word2vec/uses', (model, { word, limit }) => findUses(model, word, limit));
}
