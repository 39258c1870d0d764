import { defaultEvaluation, evaluate } from '../api/evaluate';
import { exportModel } from '../api/export';
import { reportNames } from '../api/name-report';
import { placeOf } from '../api/place-of';
import { HINT_LENGTH, queries, type RankingRequest } from '../api/queries';
import { saveModel } from '../api/save';
import type { Model } from '../model/model';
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
    compare(a, b) {
      checkArguments({ a, b });
      return queries.compare(model, { a, b });
    },
    uses(query, options) {
      const found = queries.excerpts(model, ranking(query, options));
      return { ...found, results: found.results.map(placeOf) };
    },
    async senses(query, options = {}) {
      checkArguments({ query });
      const found = await queries.senses(model, { query }, checkOptions(options, ['signal']).signal);
      return { ...found, senses: found.senses.map((sense) => ({ ...sense, uses: sense.uses.map(placeOf) })) };
    },
    async names(options = {}) {
      const { ignore, signal } = checkOptions(options, ['ignore', 'signal']);
      return (await reportNames(model, { ignored: ignore }, signal)).findings;
    },
    // The report is the model's own, and the caller may change what it is given.
    info: () => structuredClone(queries.info(model)),
    async evaluate(path, options = {}) {
      checkArguments({ path });
      const {
        restrict = defaultEvaluation.restrict,
        caseSensitive = defaultEvaluation.caseSensitive,
        signal,
      } = checkOptions(options, ['restrict', 'caseSensitive', 'signal']);
      return evaluate(model, path, { restrict, caseSensitive }, signal);
    },
    async save(path, options = {}) {
      checkArguments({ path });
      await saveModel(model, path, checkOptions(options, ['signal']).signal);
    },
    async export(path, options) {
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
