import { passageIndexOf, type TrainedModel } from '../../model/model';
import { declaringPassages } from '../find/declarations';
import { nameDeclaredAt } from '../find/enclosing-name';
import { matchesIn, type Use } from './file-matches';

/** The line that most likely declares an entry, if the passage that did still has a match. */
export function declaringLine(
  model: TrainedModel,
  entry: number,
  pattern: RegExp,
  accepts: (match: Use) => boolean,
): Use | undefined {
  const [passage] = model.lexicon.parts ? declaringPassages(model, entry) : [];
  if (passage === undefined) return undefined;
  const { file, cell, firstLine, lastLine } = passageIndexOf(model).at(passage);
  let first: Use | undefined;
  for (const match of matchesIn(model.files[file].path, model.report.settings.encoding, pattern)) {
    if (match.cell !== cell || match.line < firstLine) continue;
    if (match.line > lastLine) break;
    if (!accepts(match)) continue;
    if (nameDeclaredAt([match.text], 0) === match.text.slice(match.start, match.end)) return match;
    first ??= match;
  }
  return first;
}
