// The lexicon's tensors, which are where the formats differ.

import type { Lexicon } from '../../corpus/corpus';
import { PartIndex } from '../../corpus/part-index';
import { PassageIndex } from '../../corpus/passage-index';
import { Role } from '../../corpus/roles';
import { WordTable } from '../../corpus/word-table';
import { FileLists } from './file-lists';
import { isEachAtMost, isRising, largestOf, type Parts, tensorsOfRuns } from './parts';
import type { Tensor } from './tensor-file';

/** What the lexicon must agree with. */
interface Bounds {
  readonly version: number;
  /** The number of words with a vector. */
  readonly size: number;
  readonly fileCount: number;
}

export function tensorsOfLexicon(lexicon: Lexicon): Record<string, Tensor> {
  const { places, rareHashes, parts } = lexicon;
  return {
    ...tensorsOfRuns('rare', lexicon.rareWords.data),
    ...(rareHashes && { 'rare.hashes': { values: rareHashes } }),
    ...(parts && { ...tensorsOfRuns('parts', parts.parts.data), ...tensorsOfRuns('holders', parts.holders) }),
    counts: { values: lexicon.trainingCounts },
    uses: { values: lexicon.uses },
    roles: { values: lexicon.roles },
    ...(places instanceof PassageIndex && tensorsOfIndex(places)),
    ...(places instanceof FileLists && tensorsOfFileLists(places)),
  };
}

export function lexiconFrom(parts: Parts, bounds: Bounds): Lexicon {
  const rareWords = new WordTable(parts.runs('rare'));
  const entries = bounds.size + rareWords.size;
  const trainingCounts = parts.array('counts', Uint32Array, [bounds.size]);
  const roles = parts.array('roles', Uint8Array, [entries]);
  const uses = parts.array('uses', Uint32Array, [entries]);
  parts.check('counts', isEachAtMost(trainingCounts.subarray(1), trainingCounts));
  parts.check('roles', largestOf(roles) <= Role.Part);
  const common = { rareWords, trainingCounts, uses, roles };
  if (bounds.version === 1) return { ...common, places: fileListsFrom(parts, entries, bounds) };
  const rareHashes = parts.array('rare.hashes', Uint32Array, [rareWords.size]);
  parts.check('rare.hashes', isRising(rareHashes));
  const spellings = new WordTable(parts.runs('parts'));
  const partIndex = new PartIndex(spellings, parts.runs('holders', spellings.size), entries);
  return { ...common, rareHashes, parts: partIndex, places: indexFrom(parts, entries, bounds) };
}

function tensorsOfIndex({ data: { passages, postings, spread } }: PassageIndex): Record<string, Tensor> {
  return {
    'passages.files': { values: passages.files },
    'passages.cells': { values: passages.cells },
    'passages.firstLines': { values: passages.firstLines },
    'passages.lastLines': { values: passages.lastLines },
    'passages.lengths': { values: passages.lengths },
    ...tensorsOfRuns('postings', postings),
    spread: { values: spread },
  };
}

function indexFrom(parts: Parts, entries: number, { size, fileCount }: Bounds): PassageIndex {
  const files = parts.array('passages.files', Uint32Array);
  const [cells, firstLines, lastLines, lengths] = ['cells', 'firstLines', 'lastLines', 'lengths'].map(
    (name) => parts.array(`passages.${name}`, Uint32Array, [files.length]),
  );
  const spread = parts.array('spread', Uint32Array, [size]);
  parts.check('passages.files', isRising(files) && (files.at(-1) ?? -1) < fileCount);
  parts.check('passages.lastLines', isEachAtMost(firstLines, lastLines));
  parts.check('spread', largestOf(spread) <= fileCount);
  const passages = { files, cells, firstLines, lastLines, lengths };
  return new PassageIndex({ passages, postings: parts.runs('postings', entries), spread });
}

function tensorsOfFileLists({ starts, ends, files }: FileLists): Record<string, Tensor> {
  return {
    'places.starts': { values: starts },
    'places.ends': { values: ends },
    'places.files': { values: files },
  };
}

function fileListsFrom(parts: Parts, entries: number, { fileCount }: Bounds): FileLists {
  const starts = parts.array('places.starts', Uint32Array, [entries]);
  const ends = parts.array('places.ends', Uint32Array, [entries]);
  const files = parts.array('places.files', Uint32Array);
  parts.check('places.ends', isEachAtMost(starts, ends) && largestOf(ends) <= files.length);
  parts.check('places.files', largestOf(files) < fileCount);
  return new FileLists(starts, ends, files);
}
