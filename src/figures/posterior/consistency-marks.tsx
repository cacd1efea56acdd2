import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { significant } from '../../ui/format.ts';
import { at } from '../../ui/plot/scale.ts';
import { label, type Space, segment, stretched } from '../../ui/plot/shapes.tsx';
import type { CalmProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { consistency } from './describe.ts';
import { heightOf } from './heights.ts';
import type { Values } from './parameters.ts';
import { centreOf, sidesOf } from './sides.ts';

// In ems. On two short lines, the label clears the curves on a phone.
const LINE = 1.15;
const term = 'product';

type Calm = CalmProps<Values, Result>['calm'];

const Amount = ({ calm }: { calm: Calm }): ReactNode =>
  useStore(calm, ({ values, result: { logC } }) =>
    values.log ? significant(0 - logC) : consistency(logC),
  );

/** Marks the product's peak, and names its height at the edge of the plot. */
export function consistencyMarks(
  scales: Space,
  result: Result,
  log: boolean,
  calm: Calm,
): ReactNode {
  const [from, to] = scales.x.domain;
  const mode = centreOf(result.modeSet);
  if (mode === undefined) {
    const place = { point: [from, 0.75], anchor: 'start', dx: 0.5 } as const;
    return label(scales, { ...place, className: 'strong', children: 'Total conflict' });
  }
  const height = heightOf(-result.logC, log);
  const onLeft = sidesOf(result, scales.x).label === 'left';
  const edge = onLeft ? from : to;
  const dx = onLeft ? 0.5 : 0;
  const peak = [mode, height] as const;
  const level = Math.min(1, height);
  // A label whose group moves is not set again.
  const drop = scales.pixels && Math.round((scales.y(level) * scales.pixels.height) / 100);
  const words = (
    <>
      {log ? 'sum' : 'product'}
      <tspan x={at(scales.x, edge)} dx={`${dx}em`} dy={`${LINE}em`}>
        {log && '−log '}
        <tspan className="symbol">c</tspan>
        {' = '}
        <Amount calm={calm} />
      </tspan>
    </>
  );
  return (
    <>
      {height <= 1 && (
        <>
          {segment(scales, { from: [edge, height], to: peak, term, className: 'dotted' })}
          {stretched(scales, 'dots', { lines: [[peak]], term })}
        </>
      )}
      <g transform={`translate(0 ${drop ?? 0})`}>
        {label(scales, {
          point: [edge, scales.pixels ? 1 : level],
          anchor: onLeft ? 'start' : 'end',
          dx,
          dy: height > 0.82 ? 1.2 : -0.45 - LINE,
          term,
          children: words,
        })}
      </g>
    </>
  );
}
