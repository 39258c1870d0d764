import { PassageIndex } from '../../corpus/passage-index';
import { ABSENT } from '../../corpus/word-table';
import { isTestFile } from '../../files/test-files';
import type { Model, TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';

/** Where a candidate is used, beside the hovered word. */
export interface Company {
  /** From 0 to 1: the cosine of the two words' sets of passages. Absent if those of either are not known. */
  readonly together?: number;
  /** The share of the candidate's passages that are not in tests. */
  readonly outsideTests: number;
}

const UNKNOWN: Company = { outsideTests: 1 };
/** The passages of a commoner word take milliseconds to read. */
const MAX_USES = 10_000;
/** Added to each count of passages, since rare words share a few by chance. A guess. */
const DAMPING = 2;

const verdictsOf = perModel((_model: TrainedModel) => new Map<number, boolean>());

/** Gives each candidate's company with one entry. A model without passages knows none. */
export function companyOf(model: Model, entry: number): (id: number) => Company {
  const places = model.kind === 'trained' ? model.lexicon.places : undefined;
  if (model.kind === 'imported' || !(places instanceof PassageIndex)) return () => UNKNOWN;
  const own = new Set<number>();
  if (entry !== ABSENT && model.usesOf(entry) <= MAX_USES)
    places.forEachPassageOf(entry, (passage) => void own.add(passage));
  return (id) => {
    if (model.usesOf(id) > MAX_USES) return UNKNOWN;
    let [passages, shared, inTests] = [0, 0, 0];
    places.forEachPassageOf(id, (passage) => {
      passages++;
      shared += Number(own.has(passage));
      inTests += Number(isTest(model, places.data.passages.files[passage]));
    });
    const outsideTests = 1 - inTests / Math.max(1, passages);
    if (own.size === 0) return { outsideTests };
    // Any two names of one function share a passage.
    const together = shared < 2 ? 0 : shared / Math.sqrt((own.size + DAMPING) * (passages + DAMPING));
    return { together, outsideTests };
  };
}

function isTest(model: TrainedModel, file: number): boolean {
  const verdicts = verdictsOf(model);
  const verdict = verdicts.get(file) ?? isTestFile(model.files[file].path, model.report.corpus.roots);
  verdicts.set(file, verdict);
  return verdict;
}
