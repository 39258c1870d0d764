/** A failure that the user can act on. Its message names the cause and the next step. */
export class UserError extends Error {
  override readonly name: string = 'UserError';
}

/** A setting or argument that is wrong in itself, whatever the files hold. */
export class UsageError extends UserError {
  override readonly name: string = 'UsageError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code that Node gives a failed system call, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
