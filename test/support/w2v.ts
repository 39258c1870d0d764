import { spawnSync } from 'node:child_process';
import { builtFile } from '../../src/runtime/built-files';

/** Runs the built `w2v` to its end, in whichever folder and on whichever model `place` names by then. */
export function w2vAt(place: () => { readonly folder: string; readonly model: string }) {
  const w2v = (args: string[], input?: string, model = place().model) =>
    spawnSync(process.execPath, [builtFile('cli.js'), ...args, '--model', model], {
      encoding: 'utf8',
      cwd: place().folder,
      input,
    });
  return { w2v, json: (...args: string[]) => JSON.parse(w2v([...args, '--json']).stdout) };
}
