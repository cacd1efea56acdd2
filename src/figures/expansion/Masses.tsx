import { cumsum, pairs } from 'd3-array';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { extension } from '../../possibility/expansion.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Dots, Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { BarNames, BarNumbers, Bars, slots } from '../shared/Bars.tsx';
import { sliding } from '../shared/sliding.ts';
import { ODDS, type Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

const PARTS = ['A', 'B', 'C'];
const NEW = PARTS.length;
const oldOf = (probabilities: number[]): number[] => probabilities.slice(0, NEW);
const BEFORE = oldOf(extension(ODDS, 0));

/** One extension. Raising the new bar presses the old ones down in proportion. */
export function Masses(props: Props): ReactNode {
  const { probabilities } = props.result;
  const [old, added] = [oldOf(probabilities), probabilities.slice(NEW)];
  return (
    <Plot
      x={across(slots(NEW + 1))}
      y={upward([0, 1])}
      className="now"
      label="The probabilities of three old parts and of the new region"
      overlay={
        props.values.size > 0 && (
          <Handle {...sliding(parameters, 'mass', props)} vertical point={[NEW, added[0]]} />
        )
      }
    >
      <YAxis ticks={[0, 1]} />
      <BarNames names={[...PARTS, 'new']} />
      <g className="before">
        <Bars heights={BEFORE} term="probability" className="thin dashed" />
      </g>
      <Bars heights={old} term="probability" />
      <Bars heights={added} offset={NEW} term="event" />
      <BarNumbers heights={old} term="probability" underNames />
      <BarNumbers heights={added} offset={NEW} term="event" underNames />
      <Label point={[1, 0.72]} term="probability" className="strong">
        always {ODDS.join(' : ')}
      </Label>
    </Plot>
  );
}

const BANDS = pairs([0, ...cumsum(BEFORE)]);
const WEDGES = BANDS.map(([low, high]): Point[] => [
  [1, 0],
  [0, low],
  [0, high],
  [1, 0],
]);
const ADDED: Point[][] = [
  [
    [0, 1],
    [1, 1],
    [1, 0],
  ],
];

/** Every extension at once. An upright line is one of them, with its four bars stacked. */
export function EveryMass({ result: { probabilities, oldMass } }: Props): ReactNode {
  const mass = 1 - oldMass;
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="every"
      label="How probability is shared between the old parts and the new region, for every new mass"
    >
      <XAxis ticks={[0, 1]} title="new mass α" />
      <Region lines={WEDGES} term="probability" />
      <Curve lines={WEDGES} term="probability" className="thin faint" />
      <Region lines={ADDED} term="event" />
      <Segment from={[mass, 0]} to={[mass, oldMass]} term="probability" className="bar" />
      <Segment from={[mass, oldMass]} to={[mass, 1]} term="event" className="bar" />
      <Dots points={[...cumsum(oldOf(probabilities))].map((y) => [mass, y])} />
      {BANDS.map(([low, high], i) => (
        <Label key={low} point={[0, (low + high) / 2]} anchor="end" dx={-0.4} term="probability">
          {PARTS[i]}
        </Label>
      ))}
      <Label point={[1, 1]} anchor="end" dx={-0.8} dy={1.4} term="event" className="strong">
        new
      </Label>
    </Plot>
  );
}
