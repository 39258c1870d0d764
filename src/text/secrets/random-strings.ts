/** Nothing shorter is judged: it cannot be told from an abbreviation. */
const MIN_LENGTH = 16;

/** A longer run is no name either, and taking it apart would need many times its size in memory. */
const MAX_JUDGED_LENGTH = 10_000;

const KNOWN_KEY = new RegExp(
  `(?:^|/)(?:${[
    'A[KS]IA[A-Z\\d]{16}',
    'AIza[\\w-]{30}',
    'eyJ\\w{12}',
    '(?:gh[opsur]|hf|npm|whsec|[spr]k_(?:live|test))_[A-Za-z\\d]{16}',
    '(?:sk|glpat|xox[a-z]|pypi)-[\\w-]{20}',
    'github_pat_',
  ].join('|')})`,
);
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const HEXADECIMAL = /[\da-f]{16}/i;

const STRETCH = /[A-Za-z\d]+/g;
/** A short stretch in one letter case says nothing either way, as in `REG_A6XX_RB_2D_BLIT_CNTL`. */
const TELLING_STRETCH = /.{10}|[a-z\d][A-Z].*[a-z]|[a-z]\d*[A-Z]|[A-Z]{2}\d*[a-z]/;
const MIN_TELLING_LENGTH = 13;
const LONG_ONE_CASE = /^(?:[a-z\d]{24,}|[A-Z\d]{24,})$/;
const PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const UNPRONOUNCEABLE = /^[^aeiouy]+$|[^aeiouy]{6}|q[^ul]|[jvx][^aeiouycpt]|[^aeiouybdn]j|[^aeiouytnrl]z/i;

/**
 * Chance changes between capitals, small letters and digits at every second character. A name may do so this
 * often, and more often by the slope times the share of it that reads as words.
 */
const CHANGE_FLOOR = 0.15;
const CHANGE_SLOPE = 0.35;

const isInRun = Uint8Array.from({ length: 128 }, (_, unit) =>
  Number(/[\w+/-]/.test(String.fromCharCode(unit))),
);

/** Blanks hashes, UUIDs, base64 and keys: long runs of letters and digits that nobody would choose as a name. */
export function blankRandomStrings(text: string): string {
  let kept = '';
  let keptUntil = 0;
  let start = 0;
  while (start + MIN_LENGTH <= text.length) {
    // Looking from the far end of a possible run passes over most characters unread.
    let end = start + MIN_LENGTH;
    let first = end;
    while (first > start && continuesRun(text, first - 1)) first--;
    if (first > start) {
      start = first;
      continue;
    }
    while (end < text.length && continuesRun(text, end)) end++;
    if (hasLongStretch(text, start, end) && isRandom(text.slice(start, end))) {
      kept += `${text.slice(keptUntil, start)} `;
      keptUntil = end;
    }
    start = end + 1;
  }
  return kept + text.slice(keptUntil);
}

function continuesRun(text: string, at: number): boolean {
  const unit = text.charCodeAt(at);
  return unit < isInRun.length && isInRun[unit] === 1;
}

const UNDERSCORE = 95;
const SHORTEST_KEY_PART = 12;

/** Most long names are short words between underscores, and need no closer look. */
function hasLongStretch(text: string, start: number, end: number): boolean {
  let length = 0;
  for (let at = start; at < end && length < SHORTEST_KEY_PART; at++) {
    length = text.charCodeAt(at) === UNDERSCORE ? 0 : length + 1;
  }
  return length === SHORTEST_KEY_PART;
}

function isRandom(run: string): boolean {
  if (run.length > MAX_JUDGED_LENGTH) return true;
  if (KNOWN_KEY.test(run) || UUID.test(run) || HEXADECIMAL.test(run)) return true;
  const stretches = (run.match(STRETCH) ?? []).filter((stretch) => TELLING_STRETCH.test(stretch));
  if (lengthOf(stretches) < MIN_TELLING_LENGTH) return false;
  if (stretches.some((stretch) => LONG_ONE_CASE.test(stretch) && !isWordLike(stretch))) return true;
  return excessOfChanges(stretches) > 0;
}

/** How much more often the kind of character changes than it would in a name. */
function excessOfChanges(stretches: readonly string[]): number {
  const length = lengthOf(stretches);
  const parts = stretches.flatMap((stretch) => stretch.match(PART) ?? []);
  const wordShare = lengthOf(parts.filter(isWordLike)) / length;
  const changeRate = (parts.length - stretches.length) / length;
  return changeRate - (CHANGE_FLOOR + wordShare * CHANGE_SLOPE);
}

function isWordLike(part: string): boolean {
  return part.length >= 3 && !UNPRONOUNCEABLE.test(part);
}

function lengthOf(strings: readonly string[]): number {
  return strings.reduce((sum, { length }) => sum + length, 0);
}
