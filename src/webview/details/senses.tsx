import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { senses } from '../answers';
import { Chips, Section } from '../controls';
import { senseHueOf } from '../map/palette';
import { formatShare } from '../wording';
import { Uses } from './uses';

/** Each sense has the number and colour that its neighbours have on the map. */
export function Senses(): JSX.Element | null {
  if (senses.value.length === 0) return null;
  return (
    <Section title={l10n.t('Senses')}>
      {senses.value.map(({ share, results, uses }, at) => (
        <div key={at} class="sense" style={{ '--hue': senseHueOf(at) }}>
          <h3>
            <span class="badge">{at + 1}</span> {l10n.t('About {0} of uses', formatShare(share))}
          </h3>
          <Chips name={`sense-${at}`} words={results.map(({ word }) => word)} />
          <Uses name={`sense-uses-${at}`} excerpts={uses} />
        </div>
      ))}
    </Section>
  );
}
