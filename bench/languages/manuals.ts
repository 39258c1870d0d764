import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { cachedFolder } from '../harness/cache';
import { debianPackage } from '../harness/debian';

export interface Manual {
  readonly language: string;
  readonly debianName: string;
  /** The files to read, and the text of one. */
  readonly files: RegExp;
  readonly textOf?: (bytes: Buffer) => Buffer | string;
  /** Common nouns of the text, chosen by a model before it saw their answers. */
  readonly nouns: string;
}

/** A gettext catalogue holds its translations between NUL bytes. `~` and `_` mark a menu's shortcut. */
function thaiMessages(catalogue: Buffer): string {
  const messages = catalogue.toString().split('\0');
  return messages
    .filter((message) => /\p{sc=Thai}{2}/u.test(message))
    .join('\n\n')
    .replace(/[~_]/g, '');
}

export const manuals: readonly Manual[] = [
  {
    language: 'German',
    debianName: 'debian-reference-de',
    files: /\.html$/,
    nouns:
      'datei paket system befehl verzeichnis benutzer programm kernel netzwerk konfiguration daten werkzeug zeichen gerät prozess dateisystem version option passwort archiv',
  },
  {
    language: 'French',
    debianName: 'debian-reference-fr',
    files: /\.html$/,
    nouns:
      'fichier paquet système commande répertoire utilisateur programme noyau réseau configuration données outil caractère périphérique processus disque version option clé archive',
  },
  {
    language: 'Japanese',
    debianName: 'debian-reference-ja',
    files: /\.html$/,
    nouns:
      'ファイル パッケージ システム コマンド ディレクトリー ユーザー プログラム カーネル ネットワーク 設定 データー ツール 文字 デバイス プロセス ディスク バージョン オプション パスワード 環境',
  },
  {
    language: 'Russian',
    debianName: 'manpages-ru',
    files: /\.\d\w*\.gz$/,
    textOf: gunzipSync,
    nouns:
      'файл процесс каталог система пользователь программа ядро значение ошибка строка сигнал память устройство параметр шаблон символ имя сокет версия поле',
  },
  {
    language: 'Korean',
    debianName: 'libreoffice-help-ko',
    files: /\.html$/,
    nouns:
      '파일 폴더 문서 텍스트 셀 페이지 단락 개체 메뉴 데이터 필드 함수 스타일 아이콘 이름 글꼴 차트 슬라이드 날짜 단어',
  },
  {
    language: 'Thai',
    debianName: 'libreoffice-l10n-th',
    files: /\.mo$/,
    textOf: thaiMessages,
    nouns: 'แฟ้ม เอกสาร ข้อความ ตาราง หน้า ข้อมูล สี เส้น ชื่อ ค่า แถว คอลัมน์ วัตถุ ย่อหน้า ขนาด ภาพ สูตร รายการ ภาษา ตัวเลข',
  },
];

/** A folder of the manual's files alone, unpacked. */
export function folderOf({ debianName, files, textOf }: Manual): string {
  const root = debianPackage(debianName);
  return cachedFolder(`manuals/${debianName}`, (folder) => {
    const entries = readdirSync(root, { recursive: true, withFileTypes: true });
    const paths = entries
      .filter((entry) => entry.isFile() && files.test(entry.name))
      .map((entry) => join(entry.parentPath, entry.name));
    for (const [index, path] of paths.sort().entries()) {
      const ending = /\.\w+$/.exec(path.replace(/\.gz$/, '').replace(/\.mo$/, '.txt'))?.[0];
      const bytes = readFileSync(path);
      writeFileSync(join(folder, `page${index}${ending}`), textOf?.(bytes) ?? bytes);
    }
  });
}
