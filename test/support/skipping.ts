/** Like `describe`. Where the system lacks something, the suite is skipped and its title says what. */
export function describeWhere(isOffered: boolean, need: string) {
  return (title: string, suite: () => void) =>
    isOffered ? describe(title, suite) : describe.skip(`${title} (skipped: needs ${need})`, suite);
}
