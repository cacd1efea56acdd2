import { type ReactNode, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, downTo, Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { exponentAt, placeOf } from './axis.ts';
import { type Result, UNIT } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

const TICKS = [-Infinity, -4, -1, 0, 1, 4, Infinity].map(placeOf);
const LANDMARKS = { minimum: -1, geometric: 0, average: placeOf(1), maximum: 1 };
const NAMES = {
  numbers: ['min', 'geometric', 'average', 'max'],
  cuts: ['core', 'entropy', 'area', 'support'],
};

function Pointer({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { by, epsilon } = values;
  const { min, max, step = 1 } = parameters[by];
  // The inverse of α(C). An exponent below its reach counts as no confidence.
  const confidenceAt = (exponent: number): number => 1 + epsilon - 1 / Math.max(exponent - 1, 0.1);
  return (
    <Handle
      label={`The ${by}, on the curve`}
      term="posterior"
      point={[placeOf(result.exponent), result.mean]}
      value={values[by]}
      range={[min, max]}
      step={step}
      valueAt={([place]) =>
        by === 'exponent' ? exponentAt(place) : confidenceAt(exponentAt(place))
      }
      onChange={(to) => set({ [by]: to })}
    />
  );
}

/** Every Hölder mean at once, against its exponent. */
export function Means(props: ViewProps<Values, Result>): ReactNode {
  const { values, result } = props;
  const { curve, landmarks, exponent, mean, reach } = result;
  const [line, points, drops] = useMemo(() => {
    const marks = Object.entries(LANDMARKS).map(
      ([name, place]): Point => [place, landmarks[name as keyof typeof LANDMARKS]],
    );
    return [
      [curve],
      marks,
      marks.map(([x]): Point[] => [
        [x, 0],
        [x, 1],
      ]),
    ];
  }, [curve, landmarks]);

  return (
    <Plot
      x={across([-1, 1])}
      y={upward(UNIT)}
      className="means"
      label="The Hölder mean, against its exponent from minus infinity to infinity"
      overlay={<Pointer {...props} />}
    >
      <YAxis ticks={[0, 0.5, 1]} />
      <XAxis ticks={TICKS} format={(place) => significant(exponentAt(place))} title="exponent α" />
      {values.by === 'confidence' && (
        <>
          <Region lines={[downTo(reach.map((end) => [placeOf(end), 1]))]} term="posterior" />
          <Label point={[1, 0]} anchor="end" dx={-0.3} dy={-0.6} term="posterior">
            α(C)
          </Label>
        </>
      )}
      <Curve lines={drops} term="product" className="dotted" />
      <Segment
        from={[-1, mean]}
        to={[placeOf(exponent), mean]}
        term="posterior"
        className="dashed"
      />
      <Curve lines={line} term="posterior" className="bold" />
      <Dots points={points} className="large" />
      <LabelRow labels={points.map(([x], i) => ({ x, text: NAMES[values.of][i] }))} />
    </Plot>
  );
}
