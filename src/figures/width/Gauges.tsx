import type { ReactNode } from 'react';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Dots, Label, Region, Rule, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { decimals } from '../shared/decimals.ts';
import { type Result, UNIT } from './compute.ts';
import { NAMES } from './describe.ts';
import type { Measure, Values } from './parameters.ts';

const MEASURES = Object.keys(NAMES) as Measure[];
const [TOP, BOTTOM] = [-0.9, MEASURES.length - 0.4];

/** A bar for each width, against the threshold. */
export function Gauges({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { critical } = values;
  const { widths, earlier } = result;
  return (
    <Plot
      x={across(UNIT)}
      y={upward([BOTTOM, TOP])}
      className="gauges"
      label="Each width as a bar, against the threshold below which probability is allowed"
      overlay={
        <Handle
          label="Threshold line"
          term="probability"
          point={[critical, TOP]}
          value={critical}
          range={UNIT}
          step={0.01}
          onChange={(to) => set({ critical: to })}
        />
      }
    >
      <XAxis ticks={[0, 0.5, 1]} />
      <Region
        lines={[
          [
            [0, TOP],
            [critical, TOP],
            [critical, BOTTOM],
            [0, BOTTOM],
          ],
        ]}
        term="probability"
      />
      <Rule x={critical} term="probability" />
      <Label
        point={[critical, TOP]}
        anchor={critical > 0.5 ? 'end' : 'start'}
        dx={critical > 0.5 ? -1.1 : 1.1}
        term="probability"
        className="strong"
      >
        threshold
      </Label>
      {MEASURES.map((measure, row) => {
        const chosen = measure === values.measure;
        const width = widths[measure];
        const look = chosen ? 'strong' : '';
        return (
          <g key={measure}>
            <Label point={[0, row]} anchor="end" dx={-0.6} className={look}>
              {NAMES[measure]}
            </Label>
            {width !== null && (
              <Segment
                from={[0, row]}
                to={[width, row]}
                term="posterior"
                className={chosen ? 'bar' : 'bar faint'}
              />
            )}
            <Label point={[1, row]} anchor="start" dx={0.7} className={look}>
              {decimals(width)}
            </Label>
          </g>
        );
      })}
      <Dots
        points={MEASURES.flatMap((measure, row) => {
          const width = earlier.widths[measure];
          return width === null ? [] : [[width, row] as const];
        })}
        term="prior"
      />
      <Label point={[0, BOTTOM]} anchor="end" dx={-1.2} dy={1.53} term="prior">
        ● earlier
      </Label>
    </Plot>
  );
}
