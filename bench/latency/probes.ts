import { readFileSync } from 'node:fs';
import { loadModel } from '../../src/model/format/model-file';
import { type TextPosition, withinReach } from '../../src/queries/context/text-position';
import { hint } from '../../src/queries/hint/hint';
import { findUses } from '../../src/queries/uses/uses';

/** A name of the workspace, at a place where hover has something to say about it. */
export interface Probe {
  readonly word: string;
  readonly position: TextPosition;
  /** The file's text, and the name's offset in it. */
  readonly text: string;
  readonly offset: number;
}

const PROBES = 15;
const SNAKE_CASE = /^[a-z]{3,}(?:_[a-z]{3,})+$/;

/** Names of several parts, spread over the most frequent tenth of the vocabulary. */
export async function probesOf(modelPath: string): Promise<Probe[]> {
  const model = await loadModel(modelPath);
  const probeOf = (word: string): Probe | undefined => {
    const [use] = SNAKE_CASE.test(word) ? findUses(model, word, 1) : [];
    if (!use) return undefined;
    const text = readFileSync(use.path, 'utf8');
    const position = withinReach({ fileName: use.path, text, line: use.line, character: use.start });
    if (!hint(model, position)?.results.length) return undefined;
    return { word, position, text, offset: text.indexOf(use.text) + use.start };
  };
  const probes: Probe[] = [];
  for (let id = 0; id < model.size && probes.length < PROBES; id++) {
    const probe = probeOf(model.words.at(id));
    if (!probe) continue;
    probes.push(probe);
    id += Math.floor(model.size / 10 / PROBES);
  }
  return probes;
}
