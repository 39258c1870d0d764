/** As in `de`, `pt_BR.json`, `messages_fr.properties` and `README.zh-CN.md`. */
const LOCALISED_NAME = /^(.*?[._-])??([a-z]{2,3})(?:[_-](?:r?[A-Z]{2}|[A-Za-z]{4}|\d{3}|cn|tw|br))?(\.\w+)?$/;

/** Short names are often language codes by chance, but not several of these side by side. */
const COMMON_LANGUAGES = new Set(['de', 'es', 'fr', 'it', 'ja', 'ko', 'pt', 'ru', 'zh']);
const MIN_COMMON_LANGUAGES = 4;
const COMMON_CODE = new RegExp(`(?:^|[._-])(?:${[...COMMON_LANGUAGES].join('|')})(?:[._-]|$)`);

/** Of a folder's entries, those that repeat one text in many languages. The English one is not among them. */
export function translationsAmong(names: readonly string[]): Set<string> {
  // This settles nearly every folder, at a tenth of the cost.
  if (names.filter((name) => COMMON_CODE.test(name)).length < MIN_COMMON_LANGUAGES) return new Set();
  const families = new Map<string, { name: string; code: string }[]>();
  for (const name of names) {
    const [, prefix = '', code, extension = ''] = LOCALISED_NAME.exec(name) ?? [];
    if (!code) continue;
    const key = `${prefix}/${extension}`;
    const family = families.get(key) ?? [];
    families.set(key, family);
    family.push({ name, code });
  }
  const translations = [...families.values()]
    .filter((family) => coversManyLanguages(family.map(({ code }) => code)))
    .flat()
    .filter(({ code }) => code !== 'en' && isLanguageCode(code));
  return new Set(translations.map(({ name }) => name));
}

function coversManyLanguages(codes: readonly string[]): boolean {
  return new Set(codes.filter((code) => COMMON_LANGUAGES.has(code))).size >= MIN_COMMON_LANGUAGES;
}

let languageNames: Intl.DisplayNames | undefined;

function isLanguageCode(code: string): boolean {
  languageNames ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return languageNames.of(code) !== undefined;
}
