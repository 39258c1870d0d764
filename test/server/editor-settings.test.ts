import assert from 'node:assert/strict';
import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { requestedSettings } from '../../src/server/editor-settings';
import { chooseReadingSettings } from '../../src/training/defaults';

describe("the editor's settings", () => {
  const encodingOf = (editorEncoding: string, settings = {}) =>
    normalizeEncoding(chooseReadingSettings(requestedSettings({ settings, editorEncoding })).encoding);

  it('translates the names of files.encoding', () => {
    const expected = {
      utf8: 'utf-8',
      utf8bom: 'utf-8',
      utf16le: 'utf-16le',
      windows1252: 'windows-1252',
      windows874: 'windows-874',
      iso88592: 'iso-8859-2',
      iso885915: 'iso-8859-15',
      macroman: 'macintosh',
      cp866: 'ibm866',
      koi8r: 'koi8-r',
      gb2312: 'gbk',
      cp950: 'big5',
      big5hkscs: 'big5',
      shiftjis: 'shift_jis',
      euckr: 'euc-kr',
    };
    for (const [name, label] of Object.entries(expected)) assert.equal(encodingOf(name), label, name);
  });

  it('lets word2vec.encoding override files.encoding', () => {
    assert.equal(encodingOf('cp437', { encoding: 'gbk' }), 'gbk');
  });

  it('names files.encoding when that cannot be read', () => {
    assert.throws(() => encodingOf('cp437'), /files\.encoding must be .*cp437/);
  });

  it('takes null and an empty list as left out, and drops what is not about training', () => {
    const settings = { window: 3, epochs: null, include: [], hover: true };
    assert.deepEqual(requestedSettings({ settings, editorEncoding: 'gbk' }), { window: 3, encoding: 'gbk' });
  });
});
