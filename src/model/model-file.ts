// Which tensor holds which part of a model. docs/model-format.md describes them.

import { WordTable } from '../corpus/word-table';
import { codeWidth, createScanRoom, type ScanRoom } from '../kernel/scanner';
import { codeOf, messageOf, UserError } from '../runtime/errors';
import { t } from '../runtime/wording';
import { Model, type Training } from './model';
import type { RankingKind } from './ranking';
import {
  isReplaceable,
  readTensorFile,
  type Tensor,
  type TensorValues,
  writeTensorFile,
} from './tensor-file';
import { Matrix } from './vectors';

/** All that is not an array of numbers, stored as JSON. */
interface Description {
  readonly ranking: RankingKind;
  readonly indexError: number;
  readonly training?: Omit<Training, 'lexicon'>;
}

/** Refuses a path that holds something other than a model. Worth calling before a long run. */
export async function checkModelDestination(path: string): Promise<void> {
  const isFree = await isReplaceable(path).catch((error) => {
    if (codeOf(error) === 'ENOENT') return true;
    throw new UserError(t('Cannot save a model as {0} ({1}). Choose another path.', path, messageOf(error)));
  });
  if (!isFree)
    throw new UserError(t('{0} is not a model, so it was left as it is. Choose another path.', path));
}

export async function saveModel(model: Model, path: string): Promise<void> {
  await checkModelDestination(path);
  const { size, matrices, ranking, index } = model;
  const { lexicon, ...training } = model.training ?? {};
  const description: Description = {
    ranking: ranking.kind,
    indexError: index.error,
    training: model.training && (training as Description['training']),
  };
  const matrix = ({ values, width }: Matrix): Tensor => ({ values, shape: [size, width] });
  const table = (name: string, { data }: WordTable): Record<string, Tensor> => ({
    [`${name}.bytes`]: { values: data.bytes },
    [`${name}.starts`]: { values: data.starts },
  });
  await writeTensorFile(path, {
    description: { values: Buffer.from(JSON.stringify(description)) },
    ...table('words', model.words),
    input: matrix(matrices.input),
    ...(matrices.output && { output: matrix(matrices.output) }),
    'input.mean': { values: ranking.inputMean },
    'output.mean': { values: ranking.outputMean },
    evidence: { values: ranking.evidence },
    'index.codes': { values: index.codes, shape: [size, codeWidth(model.width)] },
    'index.scales': { values: index.scales },
    ...(lexicon && {
      ...table('rare', lexicon.rareWords),
      counts: { values: lexicon.trainingCounts },
      uses: { values: lexicon.uses },
      roles: { values: lexicon.roles },
      'places.starts': { values: lexicon.wordFiles.starts },
      'places.ends': { values: lexicon.wordFiles.ends },
      'places.files': { values: lexicon.wordFiles.files },
    }),
  });
}

/** Throws a `UserError` for anything but a whole model, and Node's `ENOENT` for a missing file. */
export async function loadModel(path: string): Promise<Model> {
  let room: ScanRoom | undefined;
  const { tensors, checksum } = await readTensorFile(path, (name, [rows, width]) => {
    if (name !== 'index.codes') return undefined;
    room = createScanRoom(rows, width);
    return room.codes;
  });
  const array = <Values extends TensorValues>(name: string): Values => tensors[name].values as Values;
  const matrix = (name: string): Matrix => new Matrix(array(name), tensors[name].shape[1]);
  const table = (name: string): WordTable =>
    new WordTable({ bytes: array(`${name}.bytes`), starts: array(`${name}.starts`) });
  const description: Description = JSON.parse(new TextDecoder().decode(array<Uint8Array>('description')));
  return new Model({
    checksum,
    words: table('words'),
    matrices: { input: matrix('input'), output: tensors.output && matrix('output') },
    ranking: {
      kind: description.ranking,
      inputMean: array('input.mean'),
      outputMean: array('output.mean'),
      evidence: array('evidence'),
    },
    index: {
      codes: array('index.codes'),
      scales: array('index.scales'),
      error: description.indexError,
      room,
    },
    training: description.training && {
      ...description.training,
      lexicon: {
        rareWords: table('rare'),
        trainingCounts: array('counts'),
        uses: array('uses'),
        roles: array('roles'),
        wordFiles: {
          starts: array('places.starts'),
          ends: array('places.ends'),
          files: array('places.files'),
        },
      },
    },
  });
}
