import type { LineRange } from '../../corpus/passages';

/** Lines that are kept on each side of a range, as context for its first and last words. */
const MARGIN_LINES = 5;
const FENCE = /^[ \t>]*(`{3,}(?!.*`)|~{3,})(.*)/;
/** An indented line belongs to the block above it, and `---` at the start would open front matter. */
const CAN_START = /^(?!---)\S/;

/**
 * Whole blocks of a document that hold a range of its lines, from `line` on. Parsing Markdown is slow, and finding
 * its fences is not.
 */
export function markdownExcerpt(markdown: string, range: LineRange): { text: string; line: number } {
  const lines = markdown.split('\n', range.lastLine + MARGIN_LINES + 1);
  let start = 0;
  let openFence: string | undefined;
  lines.slice(0, Math.max(0, range.firstLine - MARGIN_LINES)).forEach((text, line) => {
    if (!openFence && CAN_START.test(text)) start = line;
    const [, fence, rest] = FENCE.exec(text) ?? [];
    if (!openFence) openFence = fence;
    else if (fence?.startsWith(openFence) && rest.trim() === '') openFence = undefined;
  });
  return { text: lines.slice(start).join('\n'), line: start };
}
