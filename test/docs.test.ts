import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';

const root = join(__dirname, '..');
const pages = [
  ...readdirSync(root).filter((name) => /^(README.*|CHANGELOG)\.md$/.test(name)),
  ...readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const markdown = new MarkdownIt({ html: true });
const read = (page: string) => readFileSync(join(root, page), 'utf8');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  const tokens = markdown.parse(read(page), {});
  return tokens
    .filter((_, at) => tokens[at - 1]?.type === 'heading_open')
    .map(({ children }) => (children ?? []).map(({ content }) => content).join(''))
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

function relativeLinksOf(page: string): string[] {
  return markdown
    .parse(read(page), {})
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map((link) => decodeURI(String(link)))
    .filter((link) => !URL.canParse(link));
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

/** A pattern, such as `test/host/*.ts`, counts up to its first wildcard's folder. */
function sourcePathsOf(page: string): string[] {
  return read(page).match(/(?<![\w./-])(?:src|test|bench)\/(?:[\w./-]*[\w/](?![\w.-]*[*<]))?/g) ?? [];
}

describe('the docs', () => {
  for (const page of pages) {
    it(`${page} links only to files and headings that exist`, () => {
      assert.deepEqual(
        relativeLinksOf(page).filter((link) => !resolves(page, link)),
        [],
      );
    });

    it(`${page} names only source paths that exist`, () => {
      assert.deepEqual(
        sourcePathsOf(page).filter((path) => !existsSync(join(root, path))),
        [],
      );
    });
  }
});
