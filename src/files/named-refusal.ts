import type { UserError } from '../runtime/errors';
import { t } from '../runtime/wording';
import { cannotTrainOn, Refusal, type SkippedPath, type SkipReason, skipReasons } from './skipped';

const EXPLANATIONS: Partial<Record<SkipReason, string>> = {
  secret: t('Its name says that it may hold secrets, so it is never read.'),
  link: t('It is a pipe or a device. On the command line, give - to read standard input.'),
  unreadable: t('It cannot be opened, or is not in the format that its name says.'),
  binary: t(
    'It is not text. Take the text out of an archive, PDF or office file first. For UTF-16 with no byte order mark, set word2vec.encoding or --encoding.',
  ),
  data: t('It holds data rather than language. Save records as CSV or JSON Lines, and import word vectors.'),
  generated: t(
    'It is generated or minified. To take it as it stands, set word2vec.tokens or --tokens to whitespace.',
  ),
  tooLarge: t('It has more than 32 MiB of markup. Split it up, or save it as plain text.'),
};

/** Why a file that the user named was not read. */
export function namedRefusal({ path, reason }: SkippedPath): UserError {
  return cannotTrainOn(path, new Refusal(reason, EXPLANATIONS[reason] ?? skipReasons[reason]));
}
