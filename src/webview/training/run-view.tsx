import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { run } from '../answers';
import { send } from '../host';
import { formatCompact } from '../wording';
import { LossChart } from './loss-chart';

/** The run that is under way. */
export function RunView(): JSX.Element | null {
  if (!run.value) return null;
  const { description, fraction, training } = run.value;
  return (
    <div class="run">
      <div class="row">
        <span>{description}</span>
        <button
          type="button"
          class="button secondary"
          onClick={() => send({ type: 'run', command: 'cancel' })}
        >
          {l10n.t('Cancel')}
        </button>
      </div>
      <progress aria-label={description} value={fraction} />
      {training && (
        <>
          <p class="quiet">{l10n.t('{0} words a second', formatCompact(training.wordsPerSecond))}</p>
          <LossChart loss={training.loss} epochs={training.epochs} />
        </>
      )}
    </div>
  );
}
