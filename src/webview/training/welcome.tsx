import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { run, status } from '../answers';
import { Note } from '../controls';
import { send } from '../host';
import { RunView } from './run-view';

/** The whole panel, while there is no model. */
export function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <div class="emblem" />
      <h1>{l10n.t('Map the words of this workspace')}</h1>
      <p class="quiet">
        {l10n.t(
          'Word2Vec reads your files and learns which words and names are used alike. Nothing leaves this machine.',
        )}
      </p>
      {status.value?.kind === 'unreadable' && <Note icon="warning">{status.value.reason}</Note>}
      {run.value ? (
        <RunView />
      ) : (
        <>
          <button type="button" class="button" onClick={() => send({ type: 'run', command: 'train' })}>
            {l10n.t('Train on Workspace')}
          </button>
          <button type="button" class="link" onClick={() => send({ type: 'run', command: 'import' })}>
            {l10n.t('Import vectors instead')}
          </button>
        </>
      )}
    </div>
  );
}
