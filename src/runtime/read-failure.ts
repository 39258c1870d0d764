import { codeOf, messageOf, UserError } from './errors';
import { t } from './wording';

const ADVICE: Readonly<Record<string, string>> = {
  ENOENT: t('There is no such file. Check the path.'),
  EISDIR: t('It is a folder. Name a file.'),
  Z_BUF_ERROR: t('The gzip is cut short. Download it again.'),
  Z_DATA_ERROR: t('The gzip is damaged. Download it again.'),
};

/** Puts `heading`, which names the file, before a refusal or a failed system call. A bug passes through as it is. */
export function readFailure(heading: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code === undefined && !(error instanceof UserError)) return error;
  const kind = error instanceof UserError ? error.code : 'CANNOT_READ';
  return new UserError(kind, `${heading} ${ADVICE[code ?? ''] ?? messageOf(error)}`);
}
