import { join, sep } from 'node:path';

/** A folder or file name that has `test`, `spec` or the like as one of its parts: `__tests__`, `a_test.go`, `ATest.java`. */
const TEST_NAME =
  /(?:^|[\\/._-])(?:[Tt]est(?:s|ing|data)?|specs?|fixtures?|mocks?|conftest|e2e)(?=$|[\\/._-]|\p{Lu})|\p{L}(?:Tests?|Spec)\./u;

/** Whether a file is a test or serves one. Only its path below the root counts: a workspace may lie in `tests`. */
export function isTestFile(path: string, roots: readonly string[]): boolean {
  const root = roots.find((folder) => path.startsWith(join(folder, sep))) ?? '';
  return TEST_NAME.test(path.slice(root.length));
}
