import assert from 'node:assert/strict';
import chineseMessages from '../../l10n/bundle.l10n.zh-cn.json';
import manifestStrings from '../../package.nls.json';
import chineseManifestStrings from '../../package.nls.zh-cn.json';
import { messagesInSources } from '../support/messages';

/** What a translation must carry over: its placeholders and the targets of its links. */
const slotsOf = (text: string) => (text.match(/\{\w+\}|\]\(command:[^)]*\)/g) ?? []).sort();

function check(english: Record<string, string>, translations: Record<string, string>) {
  const missing = Object.keys(english).filter((key) => !translations[key]);
  const unused = Object.keys(translations).filter((key) => !(key in english));
  assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
  for (const [key, text] of Object.entries(english)) {
    assert.deepEqual(slotsOf(translations[key]), slotsOf(text), key);
  }
}

describe('the Chinese interface', () => {
  it('has every string of the manifest', () => check(manifestStrings, chineseManifestStrings));

  it('has every message of the sources', () => {
    check(Object.fromEntries([...messagesInSources()].map((text) => [text, text])), chineseMessages);
  });
});
