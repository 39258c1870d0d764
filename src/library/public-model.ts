import { defaultEvaluation, evaluate } from '../api/evaluate';
import { exportModel } from '../api/export';
import { listNames } from '../api/name-report';
import { placeOf, placeOfPassage } from '../api/place-of';
import { HINT_LENGTH, queries, type RankingRequest } from '../api/queries';
import { saveModel } from '../api/save';
import { textSimilarity } from '../api/text-similarity';
import type { Model } from '../model/model';
import type { VectorAnswer } from '../queries/similar/vector';
import { atOnce, inTurns } from '../runtime/steps';
import { checkArguments, checkOptions } from './arguments';
import type * as Public from './declarations';

/** As on the command line. */
const TOP = 10;

/** Hides a model's insides, which are free to change, behind the published methods. */
export function publicModel(model: Model, notes: readonly string[]): Public.Model {
  return {
    notes,
    similar: (query, options) => queries.similar(model, ranking(query, options)),
    predict: (query, options) => queries.predict(model, ranking(query, options)),
    expand: (query, options) => queries.expand(model, ranking(query, options)),
    hint: (query, options) => queries.hintInFile(model, ranking(query, options, HINT_LENGTH)),
    compare: (a, b) => {
      checkArguments({ a, b });
      return { a, b, ...atOnce(queries.compare(model, { a, b })) };
    },
    odd: (words) => {
      checkArguments({ words });
      return queries.odd(model, { words });
    },
    find: (query, options) => {
      const found = atOnce(queries.find(model, ranking(query, options)));
      return { ...found, results: found.results.map(placeOfPassage) };
    },
    related: (query, options) => atOnce(queries.related(model, ranking(query, options))),
    uses: (query, options) => {
      const found = atOnce(queries.excerpts(model, ranking(query, options)));
      return { ...found, results: found.results.map(placeOf) };
    },
    senses: async (query, options = {}) => {
      checkArguments({ query });
      const found = await inTurns(queries.senses(model, { query }), checkOptions(options, ['signal']).signal);
      return { ...found, senses: found.senses.map((sense) => ({ ...sense, uses: sense.uses.map(placeOf) })) };
    },
    names: async (options = {}) => {
      const { ignore, signal } = checkOptions(options, ['ignore', 'signal']);
      return listNames(model, ignore, signal);
    },
    // The report is the model's own, and the caller may change what it is given.
    info: () => structuredClone(queries.info(model)),
    evaluate: async (path, options = {}) => {
      checkArguments({ path });
      const {
        restrict = defaultEvaluation.restrict,
        caseSensitive = defaultEvaluation.caseSensitive,
        method = defaultEvaluation.method,
        signal,
      } = checkOptions(options, ['restrict', 'caseSensitive', 'method', 'signal']);
      return evaluate(model, path, { restrict, caseSensitive, method }, signal);
    },
    vector: (word) => {
      checkArguments({ word });
      return asFloats(queries.vector(model, { query: word }));
    },
    textVector: (text) => {
      checkArguments({ text });
      return asFloats(queries.textVector(model, { query: text }));
    },
    similarity: (a, b) => {
      checkArguments({ a, b });
      return textSimilarity(model, a, b);
    },
    save: async (path, options = {}) => {
      checkArguments({ path });
      await saveModel(model, path, checkOptions(options, ['signal']).signal);
    },
    export: async (path, options) => {
      checkArguments({ path, format: options?.format });
      const { format, vectors = 'ranking', signal } = checkOptions(options, ['format', 'vectors', 'signal']);
      return exportModel(model, { format, vectors, output: path }, { signal });
    },
  };
}

function ranking(query: string, options: Public.Top = {}, defaultTop = TOP): RankingRequest {
  checkArguments({ query });
  return { query, top: checkOptions(options, ['top']).top ?? defaultTop };
}

function asFloats({ vector }: VectorAnswer): Float32Array | undefined {
  return vector && Float32Array.from(vector);
}
