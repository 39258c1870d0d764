import { resolve } from 'node:path';
import spawn from 'cross-spawn';
import { loadModel } from '../src/model/format/model-file';
import type { Model } from '../src/model/model';
import { builtFile } from '../src/runtime/built-files';

const CHECKOUT = resolve(__dirname, '..');
const MODEL = resolve(CHECKOUT, '.cache/start.w2v');

/** Real code and prose that every checkout has: the declarations and documentation of Node's API. */
const SAMPLE = {
  folder: resolve(CHECKOUT, 'node_modules/@types/node'),
  words: ['readFile', 'encrypt', 'directory', 'socket'],
};

function w2v(...rest: string[]): void {
  const { status } = spawn.sync(process.execPath, [builtFile('cli.js'), ...rest, '--model', MODEL], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Frequent words that are long enough to say something about the folder. */
function wordsToShow(model: Model): string[] {
  const ids = Array.from({ length: model.size }, (_, id) => id).filter((id) => model.isAnswer(id));
  const words = ids.map((id) => model.words.at(id));
  const telling = words.filter((word) => /^(?:\p{L}.{7,}|\p{sc=Han}{2,})$/u.test(word));
  return (telling.length > 0 ? telling : words).slice(0, SAMPLE.words.length);
}

function openEditor(folder: string): void {
  const editorArguments = [`--extensionDevelopmentPath=${CHECKOUT}`, folder];
  if (process.stdout.isTTY && spawn.sync('code', editorArguments, { stdio: 'inherit' }).status === 0) {
    console.log('\nIn the window that opens, run "Word2Vec: Train on Workspace", then hover over a word.');
  } else {
    const quoted = editorArguments.map((argument) => `"${argument}"`).join(' ');
    console.log(`\nTo try the extension on this folder in VS Code:\n  code ${quoted}`);
  }
}

async function main(named?: string): Promise<void> {
  // npm runs scripts from the checkout, while a relative path starts where the user stands.
  const folder = named ? resolve(process.env.INIT_CWD ?? '.', named) : SAMPLE.folder;
  console.log(`Training on ${folder}`);
  w2v('train', folder);
  for (const word of named ? wordsToShow(await loadModel(MODEL)) : SAMPLE.words) {
    console.log(`\nUsed like ${word}:`);
    w2v('similar', word, '--top', '5');
  }
  openEditor(folder);
}

void main(process.argv[2]);
