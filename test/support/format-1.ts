import { join } from 'node:path';

export const FORMAT_1 = join(__dirname, '../fixtures/format-1');

/** Models that the first version wrote. docs/model-format.md says why they are never regenerated. */
export const format1Models = ['positional', 'hierarchical', 'prepared', 'imported'].map((name) => ({
  name,
  path: join(FORMAT_1, `${name}.w2v`),
}));
