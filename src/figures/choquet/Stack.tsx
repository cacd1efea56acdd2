import { least } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, downTo, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { type Result, UNIT } from './compute.ts';
import { INTEGRALS, ORDER } from './integrals.ts';
import { byCuts, type Integral, type Values } from './parameters.ts';

/** Each tail is named at its own distance across, so that the names stay apart when the tails meet. */
const NAMED_AT = { upper: 0.3, lebesgue: 0.5, lower: 0.7 };

function Tail({ of, points, chosen }: { of: Integral; points: Point[]; chosen: boolean }) {
  const { symbol, term } = INTEGRALS[of];
  const lines = useMemo(() => [points], [points]);
  const beyond = points.filter(([length]) => length < NAMED_AT[of]);
  const t = least(beyond, ([, level]) => level)?.[1] ?? 1;
  return (
    <>
      <Curve lines={lines} term={term} className={chosen ? 'bold' : 'thin'} />
      <Label
        point={[NAMED_AT[of], t]}
        dy={of === 'lower' && t > 0.15 ? 1.3 : -0.5}
        term={term}
        className="strong"
      >
        {symbol}
      </Label>
    </>
  );
}

/** The layers, laid on one another. Their area is the integral. */
export function Stack({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { level, integral } = values;
  const { term, symbol } = INTEGRALS[integral];
  const upright = byCuts(values);
  // The cut at α is certain to degree 1 − α, so the lower integral fills from the right.
  const placeOf = (alpha: number): number => (integral === 'lower' ? 1 - alpha : alpha);
  const layer = ([length, at]: Point): Point[] =>
    upright
      ? [
          [placeOf(at), 0],
          [placeOf(at), length],
        ]
      : [
          [0, at],
          [length, at],
        ];
  const outline: Point[] = [[0, 0], ...result.tails[integral], [0, 1]];
  const built = outline.map(
    ([s, t]): Point =>
      upright ? [placeOf(Math.min(placeOf(s), level)), t] : [s, Math.min(t, level)],
  );
  const newest = layer([result.length, level]);
  const side = result.sugeno[integral];

  return (
    <Plot
      x={across(UNIT)}
      y={upward(UNIT)}
      className="stack"
      label="The layers of the integral, whose area is the expectation"
      overlay={
        <Handle
          label="Newest layer"
          term={term}
          point={newest[1]}
          value={level}
          range={UNIT}
          step={0.01}
          vertical={!upright}
          valueAt={([s, t]) => (upright ? placeOf(s) : t)}
          onChange={(to) => set({ level: to })}
        />
      }
    >
      <YAxis ticks={[0, 0.5, 1]} />
      <XAxis ticks={[0, 0.5, 1]} />
      <Region lines={[built]} term={term} className="deep" />
      <Curve lines={result.layers.map(layer)} className="seams" />
      {values.sugeno && (
        <Curve
          lines={[
            downTo([
              [0, side],
              [side, side],
            ]),
          ]}
          className="dashed"
        />
      )}
      {ORDER.map((of) => (
        <Tail key={of} of={of} points={result.tails[of]} chosen={of === integral} />
      ))}
      <Curve lines={[newest]} term={term} className="bar" />
      <Label point={[0, 1]} anchor="start" dy={-1.6}>
        {upright ? 'payoff' : 'level t'}
      </Label>
      <Label point={[1, 0]} anchor="end" dy={2.8}>
        {upright ? `${integral === 'lower' ? '1 − α' : 'level α'}` : `${symbol}{f ≥ t}`}
      </Label>
    </Plot>
  );
}
