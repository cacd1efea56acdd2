import type { ReactNode } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import { significant } from '../../ui/format.ts';
import { Dots, Label, Segment } from '../../ui/plot/marks.tsx';
import { consistency } from './describe.ts';
import { heightOf } from './heights.ts';
import type { Side } from './Needle.tsx';

// In ems. On two short lines, the label clears the curves on a phone.
const LINE = 1.15;

interface ConsistencyProps {
  /** Absent under total conflict. */
  mode?: number;
  logC: number;
  range: Interval;
  log: boolean;
  side: Side;
}

/** Marks the product's peak, and names its height at the edge of the plot. */
export function Consistency({
  mode,
  logC,
  range: [from, to],
  log,
  side,
}: ConsistencyProps): ReactNode {
  if (mode === undefined) {
    return (
      <Label point={[from, 0.75]} anchor="start" dx={0.5} className="strong">
        Total conflict
      </Label>
    );
  }
  const height = heightOf(-logC, log);
  const onLeft = side === 'left';
  const edge = onLeft ? from : to;
  const place = {
    point: [edge, Math.min(1, height)],
    anchor: onLeft ? 'start' : 'end',
    dx: onLeft ? 0.5 : 0,
    term: 'product',
  } as const;
  const dy = height > 0.82 ? 1.2 + LINE : -0.45;
  return (
    <>
      {height <= 1 && (
        <>
          <Segment from={[edge, height]} to={[mode, height]} term="product" className="dotted" />
          <Dots points={[[mode, height]]} term="product" />
        </>
      )}
      <Label {...place} dy={dy - LINE}>
        {log ? 'sum' : 'product'}
      </Label>
      <Label {...place} dy={dy}>
        {log && '−log '}
        <tspan className="symbol">c</tspan> = {log ? significant(0 - logC) : consistency(logC)}
      </Label>
    </>
  );
}
