import { PassageIndex } from '../corpus/passage-index';
import type { TrainedModel } from '../model/model';
import { t } from '../runtime/wording';

/** Adds to the reason why no use was found that some of the model's text cannot be searched, if that is so. */
export function withUnplacedText({ lexicon: { places }, report }: TrainedModel, reason: string): string {
  if (!(places instanceof PassageIndex)) return reason;
  const placed = new Set(places.data.passages.files).size;
  if (placed > 0 && placed === report.corpus.files) return reason;
  return t('{0} Datasets, gzips and other streamed text are not searched.', reason);
}
