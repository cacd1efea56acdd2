import { greatest } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { equal } from '../../numerics/equal.ts';
import type { Interval } from '../../numerics/interval.ts';
import { LabelRow, type RowLabel } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, type Scale, upward } from '../../ui/plot/scale.ts';
import type { Term } from '../../ui/terms.ts';
import { useSame } from '../../ui/useSame.ts';
import type { ViewProps } from '../core/declaration.ts';
import { Additive } from './Additive.tsx';
import { Consistency } from './Consistency.tsx';
import type { Result } from './compute.ts';
import { STRIP } from './DataStrip.tsx';
import { levelOf } from './heights.ts';
import { Needle, type Side } from './Needle.tsx';
import { rangeOf, type Values } from './parameters.ts';
import { sceneryOf } from './scenery.tsx';

const y = upward([STRIP, 1]);

/** The middle of the widest of some intervals. */
function centreOf(pieces: Interval[]): number | undefined {
  const widest = greatest(pieces, ([from, to]) => to - from);
  return widest && (widest[0] + widest[1]) / 2;
}

function labelsOf({ prior, evidence, modeSet }: Result, range: Interval): RowLabel[] {
  const peaks: [Term, Interval[]][] = [
    ['prior', prior.peaks],
    ['posterior', modeSet],
    ['evidence', evidence.peaks],
  ];
  return peaks.flatMap(([term, pieces]) => {
    // A flat line can be named anywhere, so its name keeps out of the way.
    const x = equal(pieces, [range]) ? range[0] : centreOf(pieces);
    return x === undefined ? [] : { x, term, text: term };
  });
}

// The per cent of the plot's width that the close-up, or the label of c, needs beside the peak.
const ROOM = 36;

/** The close-up keeps off the prior if it can, and the label of c takes the side that is left. */
function sidesOf({ modeSet, prior, needle }: Result, x: Scale): Record<'needle' | 'label', Side> {
  const peak = x(centreOf(modeSet) ?? 0);
  if (!needle) return { needle: 'right', label: peak > ROOM ? 'left' : 'right' };
  const priorOnRight = x(centreOf(prior.peaks) ?? 0) > peak;
  return peak > (priorOnRight ? ROOM : 100 - ROOM)
    ? { needle: 'left', label: 'right' }
    : { needle: 'right', label: 'left' };
}

export function View({ values, result, set, held }: ViewProps<Values, Result>): ReactNode {
  const { w: _, ...rest } = values;
  const scene = useSame(rest);
  const scenery = useMemo(() => sceneryOf(scene, set), [scene, set]);

  const { log, alpha } = values;
  const range = rangeOf(values);
  const x = across(range);
  const mode = centreOf(result.modeSet);
  const sides = sidesOf(result, x);
  const bars = (pieces: Interval[], height: number) =>
    pieces.map(([from, to]) => [[from, height] as const, [to, height] as const]);

  return (
    <>
      {scenery.equation}
      <Plot
        x={x}
        y={y}
        className={values.additive ? 'curves short' : 'curves'}
        label="The prior, the evidence, their product and the posterior, over the data"
        overlay={
          <>
            {result.needle && <Needle needle={result.needle} alpha={alpha} side={sides.needle} />}
            {scenery.handles}
          </>
        }
      >
        {scenery.behind}
        {!log && <Region lines={result.posterior.map((line) => downTo(line))} term="posterior" />}
        <Curve lines={result.product} term="product" className="thin dashed" clip={log} />
        <Curve lines={result.prior.lines} term="prior" clip={log} />
        <Curve lines={result.evidence.lines} term="evidence" clip={log} />
        <Curve lines={result.posterior} term="posterior" className="bold" clip={log} />
        <Curve lines={bars(result.cut, levelOf(alpha, log))} term="posterior" className="bar" />
        <Curve lines={bars(result.modeSet, log ? 0 : 1)} term="posterior" className="mode" />
        {scenery.inFront}
        <Consistency mode={mode} side={sides.label} logC={result.logC} range={range} log={log} />
        <LabelRow labels={labelsOf(result, range)} />
      </Plot>
      {values.additive && <Additive x={x} result={result} held={held} />}
    </>
  );
}
