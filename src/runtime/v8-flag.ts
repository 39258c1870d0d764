import { setFlagsFromString } from 'node:v8';

/** Another thread may clear the flag just as this one has set it, and up to 128 may start together. */
const ATTEMPTS = 200;

/** Tries without one of V8's flags, and then with it. The flag is the whole process's, so it is put back. */
export function underV8Flag<Result>(flag: string, attempt: () => Result | undefined): Result | undefined {
  let result = attempt();
  for (let attempts = 0; !result && attempts < ATTEMPTS; attempts++) {
    setFlagsFromString(`--${flag}`);
    try {
      result = attempt();
    } finally {
      setFlagsFromString(`--no-${flag}`);
    }
  }
  return result;
}
