import { Role } from '../../corpus/roles';
import type { Model, TrainedModel } from '../../model/model';
import type { Scored } from '../../vectors/top-scores';
import { readingOf } from '../lookup/reading';

/** How widely a word is used. */
export interface Standing {
  readonly uses: number;
  readonly files: number;
}

/** A candidate needs the square root of the query's uses, up to this many. Of nine such rules, this found most twins. */
const ENOUGH_USES = 10;
/** A guess at how many of the thinly attested are worth their rows. */
const MAX_THIN = 2;

/**
 * The nearest words worth listing, by cosine. Rare and local names that share a few lines with a common word would
 * crowd out those that are used like it everywhere, so they are listed only where they beat all of those.
 */
export function neighboursOf(
  model: Model,
  vector: Float32Array,
  query: Standing,
  top: number,
  accepts: (id: number) => boolean,
): Scored[] {
  const { isFiltered, isStopWord } = readingOf(model);
  const isListed = (id: number): boolean =>
    model.isAnswer(id) && accepts(id) && !(model.roleOf(id) === Role.Word && isStopWord(model.words.at(id)));
  if (model.kind === 'imported' || !isFiltered) return model.index.nearest(vector, top, isListed);
  const sound = model.index.nearest(vector, top, (id) => !isThin(model, id, query) && isListed(id));
  const thin = model.index.nearest(vector, MAX_THIN, (id) => isThin(model, id, query) && isListed(id));
  return [...thin.filter(({ score }) => score > (sound[0]?.score ?? -1)), ...sound].slice(0, top);
}

/** That of the least used among the words. */
export function standingOf(model: Model, ids: readonly number[]): Standing {
  if (model.kind === 'imported') return { uses: 0, files: 0 };
  return {
    uses: Math.min(...ids.map((id) => model.distinctUsesOf(id))),
    files: Math.min(...ids.map((id) => model.spreadOf(id))),
  };
}

function isThin(model: TrainedModel, id: number, query: Standing): boolean {
  const isLocal = model.roleOf(id) === Role.Name && model.spreadOf(id) < Math.min(2, query.files);
  return isLocal || model.distinctUsesOf(id) < Math.min(ENOUGH_USES, Math.sqrt(query.uses));
}
