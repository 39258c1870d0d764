import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { runInNewContext } from 'node:vm';

const sources = join(__dirname, '../../src');
const LITERAL = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"`;
const TRANSLATED = new RegExp(String.raw`\bt\(\s*(${LITERAL})?`, 'g');
const COUNTED = /\bcounted\([^'\n]*, '([^']+)'\)/g;

/** Every message that the editor can show. A call whose message is no plain literal gives its file's name. */
export function messagesInSources(): Set<string> {
  const paths = readdirSync(sources, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\.tsx?$/.test(path) && !/^(cli\/|evaluation\/|runtime\/wording)/.test(path));
  return new Set(
    paths.sort().flatMap((path) => {
      const source = readFileSync(join(sources, path), 'utf8');
      return [
        ...[...source.matchAll(TRANSLATED)].map(([, literal]) => (literal ? runInNewContext(literal) : path)),
        ...[...source.matchAll(COUNTED)].map(([, noun]) => `{0} ${noun}s`),
      ];
    }),
  );
}
