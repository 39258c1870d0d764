import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Exploration } from '../../protocol/messages';
import { Chips, Note, Section } from '../controls';
import { send } from '../host';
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
      {(reason ?? note) && <Note>{reason ?? note}</Note>}
      {suggestions.length > 0 && (
        <Section title={l10n.t('Similar spellings')}>
          <Chips words={suggestions} />
        </Section>
      )}
      {results.length > 0 && <Ranking found={found} />}
      {results.length > 0 && kind !== 'gap' && <Comparison />}
      {expected.length > 0 && (
        <Section title={l10n.t('Expected around it')}>
          <Chips words={expected.map(({ word }) => word)} />
        </Section>
      )}
      {uses.length > 0 && <Uses found={found} />}
    </>
  );
}

function Uses({ found: { query, uses } }: { found: Exploration }): JSX.Element {
  return (
    <Section title={l10n.t('In the workspace')}>
      <ul class="uses">
        {uses.map(({ file, line, before, word, after }, index) => {
          const nameStart = file.search(/[^/\\]*$/);
          return (
            <li key={`${file}:${line}`}>
              <button
                type="button"
                title={`${file}:${line + 1}`}
                onClick={() => send({ type: 'open', word: query, index })}
              >
                <span class="word">
                  {before}
                  <mark>{word}</mark>
                  {after}
                </span>
                <span class="place">
                  {file.slice(nameStart)}:{line + 1} <span>{file.slice(0, Math.max(0, nameStart - 1))}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
