import { type SettingSpec, settingNames, settingSpecs } from '../src/training/settings';

/** The section of `contributes.configuration` that comes from the table of settings. */
export const trainingSection = {
  id: 'word2vec.training',
  title: '%section.training%',
  properties: Object.fromEntries(
    settingNames.map((name, order) => [
      `word2vec.${name}`,
      { order, ...schemaOf(settingSpecs[name]), description: `%training.${name}%` },
    ]),
  ),
};

/** The entries of package.nls.json that the section refers to. */
export const trainingStrings = Object.fromEntries(
  settingNames.map((name) => [`training.${name}`, describe(settingSpecs[name])]),
);

function schemaOf(spec: SettingSpec): object {
  switch (spec.kind) {
    case 'choice':
      return {
        type: ['string', 'null'],
        enum: [null, ...spec.choices],
        enumItemLabels: ['%choice.automatic%', ...spec.choices],
        default: null,
      };
    case 'integer':
    case 'number':
      return { type: [spec.kind, 'null'], minimum: spec.minimum, maximum: spec.maximum, default: null };
    case 'encoding':
      return { type: ['string', 'null'], default: null };
    case 'list':
      return { type: 'array', items: { type: 'string', minLength: 1 }, default: [] };
  }
}

function describe({ kind, description }: SettingSpec): string {
  if (kind === 'encoding') return `${description} Left empty, it follows files.encoding.`;
  return kind === 'integer' || kind === 'number'
    ? `${description} Left empty, it is chosen for you.`
    : description;
}
