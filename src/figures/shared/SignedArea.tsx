import { pairs } from 'd3-array';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { Curve, downTo, Region, Rule } from '../../ui/plot/marks.tsx';

/** Adds the points where the line crosses zero, so that each side can be shaded alone. */
const withCrossings = (points: readonly Point[]): Point[] => [
  points[0],
  ...pairs(points).flatMap(([[x0, y0], end]): Point[] =>
    y0 * end[1] < 0 ? [[x0 + ((end[0] - x0) * y0) / (y0 - end[1]), 0], end] : [end],
  ),
];

/** An imbalance, shaded as lost above zero and as created below. */
export function SignedArea({ points }: { points: readonly Point[] }): ReactNode {
  const line = withCrossings(points);
  const side = (pick: typeof Math.max): Point[][] => [
    downTo(line.map(([x, y]) => [x, pick(y, 0)])),
  ];
  return (
    <>
      <Region lines={side(Math.max)} term="lost" className="deep" clip />
      <Region lines={side(Math.min)} term="created" className="deep" clip />
      <Rule y={0} />
      <Curve lines={[line]} clip />
    </>
  );
}
