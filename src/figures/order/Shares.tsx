import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Knots } from '../shared/Knots.tsx';
import type { Result } from './compute.ts';
import { AXIS, type Values } from './parameters.ts';

// The room that a name needs, along the axis.
const ROOM = 0.9;

/** The marks for f in two shares. They are named at different heights, on the roomier flank. */
export function Shares({ values, result }: { values: Values; result: Result }): ReactNode {
  const { peak, spread, share } = values;
  const side = peak > AXIS[1] / 2 ? -1 : 1;
  function onFlank(power: number, height: number): Point {
    const reach = spread * (1 - height ** (1 / power));
    const run = Math.min(reach, Math.max(peak, AXIS[1] - peak) - ROOM);
    return [peak + side * run, run < reach || power === 0 ? (1 - run / spread) ** power : height];
  }
  const names = [
    { exponent: 'w', term: 'evidence', point: onFlank(share, 0.75) },
    { exponent: '1−w', term: 'candidate', point: onFlank(1 - share, 0.3) },
  ] as const;
  return (
    <>
      <Knots knots={result.f} term="possibility" />
      <Curve lines={[result.share]} term="evidence" />
      <Curve lines={[result.rest]} term="candidate" className="dashed" />
      <Dots points={result.product} term="posterior" />
      {names.map(({ exponent, ...look }) => (
        <Label
          key={exponent}
          anchor={side < 0 ? 'end' : 'start'}
          dx={0.5 * side}
          dy={look.point[1] === 1 ? 1.3 : 0}
          className="strong"
          {...look}
        >
          f
          <tspan dy="-0.45em" fontSize="0.85em">
            {exponent}
          </tspan>
        </Label>
      ))}
      <LabelRow labels={[{ x: peak, text: 'f', term: 'possibility' }]} />
      <Label point={[AXIS[1] / 2, -0.24]} term="posterior">
        The dots are the product of the two shares
      </Label>
    </>
  );
}
