import assert from 'node:assert/strict';
import { tokensOf } from '../../src/text/scan/tokenize';
import { fold } from '../../src/text/spelling';

const wordsIn = (text: string) => tokensOf(text, 'prose').map((token) => fold(token.text));

describe('the words of any language', () => {
  for (const [text, expected] of Object.entries({
    ฉันชอบดื่มน้ำและทำอาหาร: 'ฉัน ชอบ ดื่ม น้ำ และ ทำ อาหาร',
    'İstanbul ISTANBUL Işık': 'istanbul istanbul ışık',
    "l'arbre qu’il dell'arte L'Été": 'arbre il arte été',
    "don't we've I'll O'Hara o'clock aujourd'hui": "don't we've i'll o'hara o'clock aujourd'hui",
    'Docker를 PDF파일 3개 폴더를': 'docker pdf 파일 폴더를',
    'C++, C#, C and C++17': 'c++ c# c and c++',
    'a++b page#top': 'a b page top',
    '2FA, 3D, 2nd, 10px, 0xFF': '2fa 3d',
    'fruit, e.g. plums, z.B. Obst': 'fruit plums obst',
  })) {
    it(text, () => assert.equal(wordsIn(text).join(' '), expected));
  }

  const plain = 'データベースのバックアップがある';
  for (const [form, text] of Object.entries({
    'half-width': 'ﾃﾞｰﾀﾍﾞｰｽのﾊﾞｯｸｱｯﾌﾟがある',
    decomposed: plain.normalize('NFD'),
  })) {
    it(`cuts ${form} kana like plain ones, with spans in the text as written`, () => {
      assert.deepEqual(wordsIn(text), wordsIn(plain));
      const spans = tokensOf(text, 'prose').map(({ start, end }) => text.slice(start, end));
      assert.equal(spans.join(''), text);
    });
  }
});
