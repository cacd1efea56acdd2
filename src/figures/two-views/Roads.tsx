import { range } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import { useSteady } from '../../ui/useSteady.ts';
import type { ViewProps } from '../core/declaration.ts';
import { alongAxis } from '../shared/along-axis.ts';
import { sliding } from '../shared/sliding.ts';
import { type Result, THETAS } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

export const X = across([-3, 3]);
export const pointsOf = alongAxis(THETAS);

// At the best fit w has nothing to scale, so a drag there is read against this much loss.
const LEAST_LEVER = 0.1;

/** Without the points that shape only what lies above the plot. The ends are kept. */
const under = (top: number, points: Point[]): Point[] =>
  points.filter((_, i) => [-1, 0, 1].some((step) => (points[i + step]?.[1] ?? 0) < top));

/** View 1: w sets how much information the loss is piled on as. */
export function Pile(props: Props): ReactNode {
  const { priorInformation, inputInformation, conflict, differences, probe } = props.result;
  const [theta, own, both] = [THETAS, priorInformation, inputInformation].map((at) => at[probe]);
  const top = useSteady(2 * Math.ceil(Math.max(conflict + 2, both + 0.5) / 2), props.held);
  const [below, above] = [priorInformation, inputInformation].map((nats) =>
    under(top, pointsOf(nats)),
  );
  const postOnRight = theta > 0;
  const post = (...ends: number[]): Point[][] => [ends.map((nats) => [theta, Math.min(top, nats)])];
  return (
    <Plot
      x={X}
      y={upward([0, top])}
      className="road"
      label="The information in the evidence, piled on that in the prior, above a floor at −log c"
      overlay={
        <Handle
          {...sliding(parameters, 'w', props)}
          label="Strength, as the information in the loss"
          vertical
          point={[theta, Math.min(top, both)]}
          valueAt={([, nats]) => (nats - own) / Math.max(LEAST_LEVER, differences[probe])}
        />
      }
    >
      <Still on={[top, priorInformation]}>
        <YAxis ticks={[0, top]} title="nats" />
        <XAxis ticks={[-3, 0, 3]} format={(at) => (at ? significant(at) : 'θ')} />
        <Region lines={[downTo(below)]} term="prior" clip />
      </Still>
      <Region lines={[[...above, ...below.toReversed()]]} term="evidence" clip />
      <Curve lines={[below]} term="prior" className="thin" clip />
      <Curve lines={[above]} term="posterior" className="bold" clip />
      <Curve lines={post(0, own)} term="prior" className="post" />
      <Curve lines={post(own, both)} term="evidence" className="post" />
      <Rule y={Math.min(top, conflict)} term="product" className="dashed" />
      <Label
        point={[postOnRight ? -3 : 3, Math.min(top, conflict)]}
        anchor={postOnRight ? 'start' : 'end'}
        dy={-0.4}
        term="product"
      >
        floor
      </Label>
    </Plot>
  );
}

const FAMILY = [0.05, 0.1, 0.2, 0.5, 1, 2];
const decay = (w: number, far: number): Point[] =>
  range(41).map((i) => [far * (i / 40) ** 2, Math.exp(-w * far * (i / 40) ** 2)]);

/** View 2: the axioms allow every curve of the fan, and w picks one. */
export function Fan(props: Props): ReactNode {
  const { w } = props.values;
  const difference = props.result.differences[props.result.probe];
  const far = useSteady(6 * Math.max(1, Math.ceil(difference / 6)), props.held);
  const family = useMemo(() => FAMILY.map((each) => decay(each, far)), [far]);
  const point: Point = [difference, Math.exp(-w * difference)];
  return (
    <Plot
      x={across([0, far])}
      y={upward([0, 1])}
      className="road"
      label="The factor on the odds against the extra loss: one exponential from a fan of them"
      overlay={
        <Handle
          {...sliding(parameters, 'w', props)}
          label="Strength, as the rate at which odds fall"
          vertical
          point={point}
          valueAt={([, to]) => -Math.log(Math.max(to, 0)) / Math.max(LEAST_LEVER, difference)}
        />
      }
    >
      <Still on={far}>
        <YAxis ticks={[0, 1]} title="factor on the odds" />
        <XAxis
          ticks={[0, far / 2, far]}
          format={(at) => (at === far / 2 ? 'extra loss Δ' : `${at}`)}
        />
        <Curve lines={family} term="product" className="thin faint" />
      </Still>
      <Curve lines={[decay(w, far)]} term="candidate" className="bold" />
      <Curve lines={[[[difference, 0], point]]} term="evidence" className="post" />
      <Label point={[far, 1]} anchor="end" dy={1.2} term="product" className="remark">
        any <tspan className="symbol">w</tspan> will do
      </Label>
    </Plot>
  );
}
