import { codeOf, messageOf, UserError } from './errors';
import { t } from './wording';

const DISK_FULL = t('The disk is full. Free some space, then try again.');
const NOT_ALLOWED = t(
  'Permission was denied. Check the permissions, and close any program that has the file open.',
);

const ADVICE: Readonly<Record<string, string>> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EROFS: t('The disk is read-only. Make it writable, then try again.'),
  EFBIG: t('The file is larger than the disk allows. Use another disk, or fewer words.'),
  EACCES: NOT_ALLOWED,
  // Windows gives these two for a file that another program holds.
  EPERM: NOT_ALLOWED,
  EBUSY: NOT_ALLOWED,
};

/** Puts `heading`, which names the file, before what to do about a failed system call. A bug passes through. */
export function writeFailure(heading: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code === undefined) return error;
  return new UserError(
    'CANNOT_WRITE',
    `${heading} ${ADVICE[code] ?? t('Check the path and the disk ({0}).', messageOf(error))}`,
  );
}
