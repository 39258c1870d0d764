import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Exploration, Use } from '../../protocol/messages';
import { run } from '../answers';
import { Chips, Note, Section } from '../controls';
import { send } from '../host';
import { List } from '../list';
import { describeUses } from '../wording';
import { Comparison } from './comparison';
import { Ranking } from './ranking';

export function WordView({ found }: { found: Exploration }): JSX.Element {
  const { query, kind, count, reason, note, suggestions = [], results, expected, uses } = found;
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
      {results.length > 0 && <Ranking found={found} />}
      {results.length > 0 && kind !== 'gap' && <Comparison />}
      {expected.length > 0 && (
        <Section title={l10n.t('Expected around it')}>
          <Chips name="expected" words={expected.map(({ word }) => word)} />
        </Section>
      )}
      {uses.length > 0 && <Uses excerpts={uses} />}
    </>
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

function Uses({ excerpts }: { excerpts: Exploration['uses'] }): JSX.Element {
  return (
    <Section title={l10n.t('In the workspace')}>
      <List name="uses" class="uses">
        {excerpts.map(({ use, file, before, word, after }) => {
          const nameStart = file.search(/[^/\\]*$/);
          return (
            <li key={placeOf(file, use)}>
              <button type="button" title={placeOf(file, use)} onClick={() => send({ type: 'open', use })}>
                <span class="word">
                  {before}
                  <mark>{word}</mark>
                  {after}
                </span>
                <span class="place">
                  {placeOf(file.slice(nameStart), use)}{' '}
                  <span>{file.slice(0, Math.max(0, nameStart - 1))}</span>
                </span>
              </button>
            </li>
          );
        })}
      </List>
    </Section>
  );
}

function placeOf(file: string, { cell, line }: Use): string {
  return cell === undefined
    ? `${file}:${line + 1}`
    : l10n.t('{0}, cell {1}, line {2}', file, cell + 1, line + 1);
}
