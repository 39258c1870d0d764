import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Exploration } from '../../protocol/messages';
import { passages, run } from '../answers';
import { Chips, Note, Section } from '../controls';
import { send } from '../host';
import { describeUses } from '../wording';
import { Comparison } from './comparison';
import { Ranking } from './ranking';
import { Senses } from './senses';
import { Uses } from './uses';

export function WordView({ found }: { found: Exploration }): JSX.Element {
  const { query, kind, count, reason, note, suggestions = [], results, expected, uses } = found;
  // Several words ask for a place. For one word, its neighbours and lines say more.
  const isDescription = kind === 'words' || (count === 0 && /\s/.test(query));
  return (
    <>
      <div class="title">
        <h1 class="word">{query}</h1>
        {count > 0 && <span class="quiet">{describeUses(count)}</span>}
      </div>
      {reason && (
        <Note>
          {reason}
          {found.isModelOlder && <TrainOffer />}
        </Note>
      )}
      {note && <Note>{note}</Note>}
      {suggestions.length > 0 && (
        <Section title={l10n.t('Similar spellings')}>
          <Chips name="spellings" words={suggestions} />
        </Section>
      )}
      {isDescription && <Passages />}
      {results.length > 0 && <Ranking found={found} />}
      {results.length > 0 && kind !== 'gap' && <Comparison />}
      <Senses />
      {expected.length > 0 && (
        <Section title={l10n.t('Expected around it')}>
          <Chips name="expected" words={expected.map(({ word }) => word)} />
        </Section>
      )}
      {uses.length > 0 && (
        <Section title={l10n.t('In the workspace')}>
          <Uses name="uses" excerpts={uses} />
        </Section>
      )}
      {!isDescription && <Passages />}
    </>
  );
}

function Passages(): JSX.Element | null {
  if (passages.value.length === 0) return null;
  return (
    <Section title={l10n.t('Passages')}>
      <Uses name="passages" excerpts={passages.value} />
    </Section>
  );
}

function TrainOffer(): JSX.Element {
  return (
    <span class="row actions">
      {run.value ? (
        <span class="quiet">{run.value.description}</span>
      ) : (
        <button type="button" class="button" onClick={() => send({ type: 'run', command: 'train' })}>
          {l10n.t('Train Again')}
        </button>
      )}
    </span>
  );
}
