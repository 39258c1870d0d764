// Which tensor holds which part of a model. docs/model-format.md describes them.

import type { Lexicon } from '../../corpus/corpus';
import { Role } from '../../corpus/roles';
import { WordTable } from '../../corpus/word-table';
import { codeWidth, type ScanRoom } from '../../kernel/scanner';
import { t } from '../../runtime/wording';
import { Matrix } from '../../vectors/vectors';
import { ImportedModel, type Model, TrainedModel } from '../model';
import { type Ranking, rankingWidth } from '../ranking';
import { type Description, parseDescription } from './model-description';
import { damagedModel, type Tensor, type TensorFile, type TensorValues } from './tensor-file';

export function tensorsOf(model: Model): Record<string, Tensor> {
  const { size, matrices, ranking } = model;
  const { rounded } = model.index;
  const lexicon = model.kind === 'trained' ? model.lexicon : undefined;
  const description: Description = {
    ranking: ranking.kind,
    indexError: rounded.error,
    ...(model.kind === 'trained'
      ? { training: { report: model.report, files: model.files, phrases: model.phrases } }
      : { importedFrom: model.importedFrom }),
  };
  const matrix = ({ values, width }: Matrix): Tensor => ({ values, shape: [size, width] });
  const table = (name: string, { data }: WordTable): Record<string, Tensor> => ({
    [`${name}.bytes`]: { values: data.bytes },
    [`${name}.starts`]: { values: data.starts },
  });
  return {
    description: { values: Buffer.from(JSON.stringify(description)) },
    ...table('words', model.words),
    input: matrix(matrices.input),
    ...(matrices.output && { output: matrix(matrices.output) }),
    'input.mean': { values: ranking.inputMean },
    'output.mean': { values: ranking.outputMean },
    'index.codes': { values: rounded.codes, shape: [size, codeWidth(model.width)] },
    'index.scales': { values: rounded.scales },
    ...(lexicon && {
      ...table('rare', lexicon.rareWords),
      counts: { values: lexicon.trainingCounts },
      uses: { values: lexicon.uses },
      roles: { values: lexicon.roles },
      'places.starts': { values: lexicon.wordFiles.starts },
      'places.ends': { values: lexicon.wordFiles.ends },
      'places.files': { values: lexicon.wordFiles.files },
    }),
  };
}

/** Throws a `UserError` unless the tensors fit together. `room` is where `index.codes` was read to. */
export function modelFrom(file: TensorFile, room: ScanRoom | undefined): Model {
  const parts: Parts = new Parts(file);
  const description = parseDescription(new TextDecoder().decode(parts.array('description', Uint8Array)));
  parts.check('description', description !== undefined);
  const { training } = description;

  const words = parts.table('words');
  const { size } = words;
  const inputMean = parts.array('input.mean', Float32Array);
  const dimensions = inputMean.length;
  const matrix = (name: string): Matrix =>
    new Matrix(parts.array(name, Float32Array, [size, dimensions]), dimensions);
  const input = matrix('input');
  parts.check('input', size > 0 && dimensions > 0);
  parts.check('description', !training || training.report.settings.dimensions === dimensions);

  const ranking: Ranking = {
    kind: description.ranking,
    inputMean,
    outputMean: parts.array('output.mean', Float32Array, [dimensions]),
  };
  const rounded = {
    codes: parts.array('index.codes', Int8Array, [size, codeWidth(rankingWidth(ranking, dimensions))]),
    scales: parts.array('index.scales', Float32Array, [size]),
    error: description.indexError,
    room,
  };
  // Format 1 mixed a prior for frequent words into the vectors that it rounded, so those are rounded again.
  const hasPrior = Boolean(file.tensors.get('evidence')?.values.length);
  const vectors = { checksum: file.checksum, words, ranking, rounded: hasPrior ? undefined : rounded };
  if (!training)
    return new ImportedModel({ ...vectors, matrices: { input }, importedFrom: description.importedFrom });
  const matrices = { input, output: matrix('output') };
  const lexicon = lexiconFrom(parts, size, training.files.length);
  return new TrainedModel({ ...vectors, ...training, matrices, lexicon });
}

function lexiconFrom(parts: Parts, size: number, fileCount: number): Lexicon {
  const rareWords = parts.table('rare');
  const entries = [size + rareWords.size];
  const trainingCounts = parts.array('counts', Uint32Array, [size]);
  const roles = parts.array('roles', Uint8Array, entries);
  const starts = parts.array('places.starts', Uint32Array, entries);
  const ends = parts.array('places.ends', Uint32Array, entries);
  const files = parts.array('places.files', Uint32Array);
  parts.check('counts', isEachAtMost(trainingCounts.subarray(1), trainingCounts));
  parts.check('roles', largestOf(roles) <= Role.Part);
  parts.check('places.ends', isEachAtMost(starts, ends) && largestOf(ends) <= files.length);
  parts.check('places.files', largestOf(files) < fileCount);
  const uses = parts.array('uses', Uint32Array, entries);
  return { rareWords, trainingCounts, uses, roles, wordFiles: { starts, ends, files } };
}

/** Hands out a file's tensors, and refuses one that is absent or of another type or shape. */
class Parts {
  constructor(private readonly file: TensorFile) {}

  /** Without `shape`, a list of any length. */
  array<Values extends TensorValues>(
    name: string,
    type: new (length: number) => Values,
    shape?: readonly number[],
  ): Values {
    const tensor = this.file.tensors.get(name);
    this.check(name, tensor?.values instanceof type);
    this.check(name, String(tensor.shape) === String(shape ?? tensor.values.length));
    return tensor.values;
  }

  table(name: string): WordTable {
    const bytes = this.array(`${name}.bytes`, Uint8Array);
    const starts = this.array(`${name}.starts`, Uint32Array);
    const isRising = isEachAtMost(starts.subarray(0, -1), starts.subarray(1));
    this.check(`${name}.starts`, isRising && starts.at(-1) === bytes.length);
    return new WordTable({ bytes, starts });
  }

  check(name: string, isSound: boolean): asserts isSound {
    if (!isSound) throw damagedModel(this.file.path, t('its part "{0}" is missing or does not fit', name));
  }
}

// Plain loops, since a lexicon may have millions of entries.

function isEachAtMost(values: Uint32Array, bounds: Uint32Array): boolean {
  for (let at = 0; at < values.length; at++) if (values[at] > bounds[at]) return false;
  return true;
}

function largestOf(values: Uint32Array | Uint8Array): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > largest) largest = values[at];
  return largest;
}
