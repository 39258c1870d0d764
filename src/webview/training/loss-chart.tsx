import * as l10n from '@vscode/l10n';
import { scaleLinear } from 'd3-scale';
import { area } from 'd3-shape';
import type { JSX } from 'preact';
import { Section } from '../controls';

const [WIDTH, HEIGHT] = [320, 140];
const PLOT = { left: 32, right: WIDTH - 14, top: 8, bottom: HEIGHT - 20 };

export function LossChart({ loss, epochs }: { loss: readonly number[]; epochs: number }): JSX.Element | null {
  const last = loss.at(-1);
  if (last === undefined) return null;
  const x = scaleLinear([1, epochs], [PLOT.left, PLOT.right]);
  const y = scaleLinear([Math.min(...loss), Math.max(...loss)], [PLOT.bottom, PLOT.top]).nice(3);
  const shape = area<number>((_, index) => x(index + 1), PLOT.bottom, y);
  const summary = l10n.t('{0} after epoch {1} of {2}', last.toFixed(3), loss.length, epochs);
  return (
    <Section title={l10n.t('Loss')} hint={summary}>
      <svg
        class="chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={l10n.t('Loss per epoch: {0}', summary)}
      >
        {y.ticks(3).map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left - 6} dy="0.32em" text-anchor="end">
              {loss.length > 1 ? y.tickFormat(3)(tick) : tick.toFixed(1)}
            </text>
          </g>
        ))}
        {x
          .ticks(5)
          .filter(Number.isInteger)
          .map((tick) => (
            <text key={tick} x={x(tick)} y={HEIGHT - 4} text-anchor="middle">
              {tick}
            </text>
          ))}
        <path class="under" d={shape(loss) ?? ''} />
        <path class="curve" d={shape.lineY1()(loss) ?? ''} />
        <circle cx={x(loss.length)} cy={y(last)} r="3" />
      </svg>
    </Section>
  );
}
