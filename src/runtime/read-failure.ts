import { codeOf, messageOf, UserError } from './errors';

const ADVICE: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file. Check the path.',
  EISDIR: 'It is a folder. Name a file.',
  Z_BUF_ERROR: 'The gzip is cut short. Download it again.',
  Z_DATA_ERROR: 'The gzip is damaged. Download it again.',
};

/** Names the file in a refusal or a failed system call. A bug passes through as it is. */
export function readFailure(action: string, path: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code === undefined && !(error instanceof UserError)) return error;
  return new UserError(`Cannot ${action} ${path}. ${ADVICE[code ?? ''] ?? messageOf(error)}`);
}
