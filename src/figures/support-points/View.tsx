import type { ReactNode } from 'react';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { circleOf, outlineOf } from '../shared/ellipses.ts';
import { type Result, START } from './compute.ts';
import { Handles } from './Handles.tsx';
import type { Values } from './parameters.ts';

const RING = circleOf(16);
const RING_FACTOR = [
  [0.12, 0],
  [0, 0.12],
];

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { start, image, ukf, espf, escaped } = props.result;
  const sets = [outlineOf(start), image];
  const rings = [...ukf.placed, ...ukf.moved].map((centre) =>
    outlineOf({ centre: [...centre], factor: RING_FACTOR }, RING),
  );
  return (
    <Plot
      x={across([-5.6, 2.6])}
      y={upward([-2.8, 2.8])}
      className="to-scale"
      label="An ellipse and its bent image, with each filter’s points and the ellipse that it fits to them"
      overlay={<Handles {...props} />}
    >
      <Curve lines={espf.placed.map((from, i) => [from, espf.moved[i]])} className="trail" />
      <Region lines={sets} term="prior" className="set" />
      <Curve lines={sets} term="prior" className="thin" />
      <Curve lines={escaped} term="prior" className="bar" />
      <Curve lines={[outlineOf(ukf.ellipse)]} term="probability" className="dashed" clip />
      <Curve lines={[outlineOf(espf.ellipse)]} term="posterior" className="bold" clip />
      <Curve lines={rings} term="probability" className="thin" />
      <Dots points={[...espf.placed, ...espf.moved]} term="posterior" className="points" />
      <LabelRow
        labels={[
          { x: START, text: 'start' },
          { x: -1.5, text: '○ UKF', term: 'probability' },
          { x: 0, text: 'true image', term: 'prior' },
          { x: 1.5, text: '● ESPF', term: 'posterior' },
        ]}
      />
    </Plot>
  );
}
