import { PassageIndex } from '../../corpus/passage-index';
import { ABSENT } from '../../corpus/word-table';
import { isTestFile } from '../../files/test-files';
import type { Model, TrainedModel } from '../../model/model';
import { perModel } from '../../model/per-model';

/** Where a candidate is used, beside the hovered word. */
export interface Company {
  /** From 0 to 1: the cosine of the two words' sets of passages. */
  readonly together: number;
  /** The share of the candidate's passages that are not in tests. */
  readonly outsideTests: number;
}

const UNKNOWN: Company = { together: 0, outsideTests: 1 };
/** The passages of a commoner word take milliseconds to read. */
const MAX_USES = { hovered: 50_000, candidate: 10_000 };
/** Added to each count of passages, since two rare words share one by chance. A guess. */
const DAMPING = 2;

const verdictsOf = perModel((_model: TrainedModel) => new Map<number, boolean>());

/** Gives each candidate's company with one entry. A model without passages knows none. */
export function companyOf(model: Model, entry: number): (id: number) => Company {
  const places = model.kind === 'trained' ? model.lexicon.places : undefined;
  if (model.kind === 'imported' || !(places instanceof PassageIndex)) return () => UNKNOWN;
  const own = new Set<number>();
  if (entry !== ABSENT && model.usesOf(entry) <= MAX_USES.hovered)
    places.forEachPassageOf(entry, (passage) => void own.add(passage));
  return (id) => {
    if (model.usesOf(id) > MAX_USES.candidate) return UNKNOWN;
    let [passages, shared, inTests] = [0, 0, 0];
    places.forEachPassageOf(id, (passage) => {
      passages++;
      shared += Number(own.has(passage));
      inTests += Number(isTest(model, places.data.passages.files[passage]));
    });
    const together = shared / Math.sqrt((own.size + DAMPING) * (passages + DAMPING));
    return { together, outsideTests: 1 - inTests / Math.max(1, passages) };
  };
}

function isTest(model: TrainedModel, file: number): boolean {
  const verdicts = verdictsOf(model);
  const verdict = verdicts.get(file) ?? isTestFile(model.files[file].path, model.report.corpus.roots);
  verdicts.set(file, verdict);
  return verdict;
}
