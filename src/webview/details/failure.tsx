import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { failure, tryAgain } from '../answers';
import { Note } from '../controls';

export function Failure(): JSX.Element {
  return (
    <div role="alert">
      {failure.value && (
        <Note icon="error">
          {failure.value}{' '}
          <button type="button" class="link" onClick={tryAgain}>
            {l10n.t('Try again')}
          </button>
        </Note>
      )}
    </div>
  );
}
