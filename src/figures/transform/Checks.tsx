import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Label, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { equals } from '../shared/degrees.ts';
import type { Result } from './compute.ts';

export const METHODS = [
  { key: 'scaled', name: 'scaled density', term: 'posterior' },
  { key: 'duboisPrade', name: 'Dubois–Prade', term: 'possibility' },
] as const;

const AXIS = <XAxis ticks={[0, 0.25, 0.5, 0.75, 1]} />;

/** Each method's stretch from N to Π, which the line at P must cross. */
export function Checks({ result }: { result: Result }): ReactNode {
  const { probability } = result;
  const onRight = probability < 0.5;
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="checks"
      label="The probability of A, against the necessity and possibility from each method"
    >
      {AXIS}
      <Rule x={probability} term="probability" className="chance" />
      {METHODS.map(({ key, name, term }, row) => {
        const { necessity, possibility, holds } = result[key];
        const y = 0.7 - 0.48 * row;
        const ends = [necessity, possibility].map((x): Point => [x, y]);
        return (
          <g key={key}>
            <Rule y={y} className="faint" />
            <Curve lines={[ends]} term={term} className="bar" />
            <Dots points={ends} term={term} className="large" />
            <Label
              point={[Number(onRight), y]}
              anchor={onRight ? 'end' : 'start'}
              dy={-0.6}
              term={term}
            >
              {name} <tspan className={holds ? '' : 'fails'}>{holds ? 'holds' : 'fails'}</tspan>
            </Label>
            <Label point={ends[0]} anchor="end" dx={-0.55} term={term}>
              N
            </Label>
            <Label point={ends[1]} anchor="start" dx={0.45} term={term}>
              Π
            </Label>
          </g>
        );
      })}
      <LabelRow
        labels={[{ x: probability, text: `P(A) ${equals(probability)}`, term: 'probability' }]}
      />
    </Plot>
  );
}
