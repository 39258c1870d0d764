import assert from 'node:assert/strict';
import { isTestFile } from '../../src/files/test-files';

describe('a test file', () => {
  const among = (paths: string, root = '/repo') =>
    paths.split(' ').filter((path) => isTestFile(`${root}/${path}`, [root]));

  it('is known by the conventions of many languages', () => {
    const paths =
      'tests/a.py test_a.py conftest.py a_test.go a.spec.ts __tests__/a.js ATest.java IOTest.java TestA.cs';
    assert.deepEqual(among(paths), paths.split(' '));
  });

  it('is not one whose name merely has those letters', () =>
    assert.deepEqual(
      among('latest.py contest/a.c Attestation.java special.ts inspect.rb mockingbird.md'),
      [],
    ));

  it('goes by the path below its own root', () => {
    assert.deepEqual(among('a.py tests/a.py', '/home/tests/repo'), ['tests/a.py']);
    assert.ok(!isTestFile('/app-tests/a.py', ['/app', '/app-tests']));
  });
});
