import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveModel } from '../../src/model/format/model-file';
import { trainModel } from '../../src/pipeline/train-model';
import { languageOf } from '../../src/text/languages/languages';
import { blankSecrets } from '../../src/text/secrets/secrets';
import { makeWorkspace } from '../support/workspace';

/** Keys are made here, so that no scanner takes this file for a leak. */
const digest = (seed: string, form: 'hex' | 'base64' | 'base64url') =>
  createHash('sha256').update(seed).digest(form);
const blanked = (path: string, text: string) => blankSecrets(text, languageOf(path) ?? 'prose');

const PASSWORD = 'wombatsneeze';

/** `%` stands for the secret, which is `PASSWORD` unless given. */
const planted: [path: string, template: string, secret?: string][] = [
  ['hash.go', 'sum := "%"', digest('a', 'hex')],
  ['base64.js', "const blob = '%';", digest('b', 'base64')],
  ['key.md', 'Send `%` with it.', digest('c', 'base64url')],
  ['uuid.py', 'owner = UUID("%")', 'fadedace-beef-4bad-acdc-decadefacade'],
  ['aws.txt', 'Use % here.', `AKIA${'IOSFODNN7EXAMPLE'}`],
  ['github.sh', 'login %', `ghp_${'wombatsneeze'.repeat(3)}`],
  ['commit.md', 'Fixed in %.', 'fa3e9bc'],
  ['wrapped.txt', `${digest('d', 'base64').slice(0, 40).repeat(2)}\n%==\n`, 'Qwombatz'],
  [
    'pem.py',
    `key = """-----BEGIN ${'PRIVATE'} KEY-----\n${digest('e', 'base64')}\n\n%\n-----END PRIVATE KEY-----"""`,
  ],
  ['url.yaml', 'database: postgres://admin:%@localhost/shop'],
  ['url.js', 'connect("amqp://admin:(%)@localhost")'],
  ['assigned.py', 'DB_PASSWORD = "%"'],
  ['phrase.py', 'passphrase: str = "correct % staple"'],
  ['indexed.py', 'config["SECRET_KEY"] = b\'%\''],
  ['default.py', 'os.getenv("API_TOKEN", "%")'],
  ['default.ts', "const key = process.env.API_KEY ??\n  '%';"],
  ['setter.java', 'source.setPassword("%");'],
  ['typed.go', 'var authToken string = `%`'],
  ['array.c', 'char password[] = "%";'],
  ['define.c', '#define WIFI_PASS "%"'],
  ['arrow.php', "['password' => '%']"],
  ['connection.cs', 'Open("Server=db;Password=%;");'],
  ['comment.js', '// password: %'],
  ['field.json', '{"clientSecret": "%"}'],
  ['bare.yaml', 'password: correct % staple'],
  ['block.yaml', 'secret: |\n  %'],
  ['element.xml', '<password>%</password>'],
  ['export.sh', 'export PGPASSWORD=%'],
  ['flag.sh', 'login --password %', 'wombat22'],
  ['notes.md', '**Password**: %'],
  ['code.md', 'Password: `%`'],
  ['fence.md', '```\nAPI_KEY=%\n```'],
  ['sentence.txt', 'The password is % today.', 'wombat77'],
  ['chinese.txt', '数据库密码：%'],
  ['copula.txt', '密码是%'],
  ['curly.txt', 'API key: “%”'],
  ['short.js', "const headers = { id: '%' };", 'xKqTzmWpRb'],
  ['letters.js', "connect('%')", 'qzkvhrtwplmxbdgs'],
  ['vendor.py', 'STRIPE_KEY = "%"'],
  ['abbreviated.py', "db_pw = '%'"],
  ['optional.py', 'password: str | None = "%"'],
  ['wrapped.py', 'password = (\n    "%"\n)'],
  ['triple.py', 'password = """\n%\n"""'],
  ['list.py', 'API_KEYS = ["first", "%"]'],
  ['option.py', 'parser.add_argument("--password", default="%")'],
  ['login.py', 'smtp.login("me", "%")'],
  ['header.py', 'headers = {"Authorization": "Basic %"}'],
  ['docstring.py', 'def f():\n    """Log in.\n\n    password: %\n    """'],
  ['block.js', '/*\n password: %\n*/'],
  ['bytes.go', 'var jwtSecret = []byte("%")'],
  ['owned.rs', 'let password = String::from("%");'],
  ['property.cs', 'public string Password { get; set; } = "%";'],
  ['user.sql', "CREATE USER shop IDENTIFIED BY '%';"],
  ['mysql.sh', 'mysql -u root -p%'],
  ['curl.sh', 'curl -u admin:% localhost'],
  ['bearer.sh', 'curl -H "Authorization: Bearer %"'],
  ['argument.sh', 'login --token %'],
  ['suffix.sh', 'export SECRET_KEY_BASE=%'],
  ['Dockerfile', 'ENV DB_PASSWORD %'],
  ['Makefile', 'TOKEN ?= %'],
  ['pod.yaml', 'env:\n  - name: DB_PASSWORD\n    value: %'],
  ['remark.yaml', '- name: DB_PASSWORD # for tests\n  value: %'],
  ['noted.yaml', 'tokens: # for tests\n  - %'],
  ['list.yaml', 'api_keys:\n  - first\n  - %'],
  ['variable.tf', 'variable "db_password" {\n  default = "%"\n}'],
  ['keys.plist', '<key>API_KEY</key>\n<string>%</string>'],
  ['redis.conf', 'requirepass %'],
];

describe('secrets', () => {
  it('never reach the model file', async () => {
    const files = planted.map(
      ([path, template, secret = `${PASSWORD}${path.replace('.', '').toLowerCase()}`.slice(0, 19)]) => ({
        path,
        secret,
        text: `${template.replace('%', secret)}\n`,
      }),
    );
    const folder = makeWorkspace({
      ...Object.fromEntries(files.map(({ path, text }) => [path, text])),
      'story.txt': `${'The quick fox jumps over the lazy dog. '.repeat(40)} Aardvark.`,
    });
    const model = await trainModel(
      { roots: [{ path: folder }], settings: { minCount: 2, epochs: 1 } },
      () => {},
    );
    assert.equal(model.report.corpus.files, files.length + 1);
    const modelPath = join(makeWorkspace(), 'model');
    await saveModel(model, modelPath);
    const bytes = readFileSync(modelPath, 'latin1').toLowerCase();
    assert.ok(bytes.includes('aardvark'), 'a word that is used once can be found this way');
    const leaks = files.filter(({ secret }) =>
      secret.match(/\w{7,}/g)?.some((part) => bytes.includes(part.toLowerCase())),
    );
    assert.deepEqual(leaks, []);
  });

  const honest: [path: string, text: string][] = [
    ['a.c', 'convertUtf8ToUtf16LittleEndian(REG_A6XX_RB_2D_BLIT_CNTL, DPCSTX0_DPCSTX_TX_CLOCK_CNTL__SHIFT)'],
    ['a.go', 'TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256, Sha256WithRSAEncryption, x509v3SubjectAltName'],
    ['a.js', 'new XMLHttpRequestEventTarget(getElementsByTagNameNS, WebGL2RenderingContext)'],
    ['a.py', 'login(password=password, token=next_token2)\nsecret = read_secret(path)'],
    ['a.js', 'fail("bad token", reason, "again"); ask("Password: " + hint + "?")'],
    ['a.py', 'sort_key = "surname"\ntoken = scan(source,"a",offset,"b")\nsalt = generate("a fresh one")'],
    ['a.js', 'use({ token, value: fallback }, "keyboard", "readOnly", "sha256sum", "JavaScript")'],
    ['a.yaml', 'secret:\n  name: database\n  items:\n    - path: settings'],
    ['a.sh', 'token_count=$(count_words notes)\nmkdir -p build'],
    ['a.md', 'Each token has a vector, and the password is stored with ed25519 in docs/reference/settings.'],
    ['a.txt', 'Donaudampfschifffahrtsgesellschaft pneumonoultramicroscopicsilicovolcanoconiosis'],
  ];
  for (const [path, text] of honest) {
    it(`leave ${text.slice(0, 40)}`, () => assert.equal(blanked(path, text), text));
  }

  it('leave the name and the quotes of an assignment', () => {
    assert.equal(blanked('a.py', 'password = "a\\"b" + salt'), 'password = " " + salt');
  });

  it('are known by their look alone, 99 times in 100', () => {
    const keys = Array.from({ length: 1000 }, (_, seed) => digest(String(seed), 'base64url').slice(0, 32));
    assert.ok(keys.filter((key) => blanked('a.txt', key) === key).length <= 10);
  });
});
