// `npm run fuzz`. docs/testing.md describes it.

import { parseArgs } from 'node:util';
import { messageOf } from '../../src/runtime/errors';
import { targets } from './targets';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});

async function fuzz(names: string[]) {
  for (const name of names) {
    process.stdout.write(name.padEnd(18));
    try {
      if (!targets[name]) throw new Error(`Name one of ${Object.keys(targets).join(', ')}.`);
      const { results, refusals } = await targets[name]({
        numRuns: Number(values.runs),
        seed: Number(values.seed),
      });
      console.log(`${results} results, ${refusals} refusals`);
    } catch (error) {
      console.log(messageOf(error));
      process.exitCode = 1;
    }
  }
}

void fuzz(positionals.length > 0 ? positionals : Object.keys(targets));
