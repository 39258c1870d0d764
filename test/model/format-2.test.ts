import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel, saveModel } from '../../src/model/format/model-file';
import { contentOf, FORMAT_2, format2Names } from '../support/format-2';
import { assertHolds } from '../support/holds';
import { makeWorkspace } from '../support/workspace';

describe('a model of format 2', () => {
  for (const name of format2Names) {
    it(`opens whole, and again once saved: ${name}`, async () => {
      const recorded = JSON.parse(readFileSync(join(FORMAT_2, `${name}.json`), 'utf8'));
      const model = await loadModel(join(FORMAT_2, `${name}.w2v`));
      assertHolds(contentOf(model), recorded, name);
      const copy = join(makeWorkspace(), 'model');
      await saveModel(model, copy);
      assertHolds(contentOf(await loadModel(copy)), recorded, name);
    });
  }
});
