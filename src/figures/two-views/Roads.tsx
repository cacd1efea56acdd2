import { range } from 'd3-array';
import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Dots, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { useSteady } from '../../ui/useSteady.ts';
import type { ViewProps } from '../core/declaration.ts';
import { type Result, THETAS } from './compute.ts';
import { STRENGTH, type Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

export const X = across([-3, 3]);
export const pointsOf = (heights: number[]): Point[] => heights.map((y, i) => [THETAS[i], y]);
/** The θ that View 2 is drawn at. */
export const some = <Item,>(items: Item[]): Item[] => items.filter((_, i) => i % 5 === 0);

const strengthHandle = ({ values, set }: Props) =>
  ({
    term: 'evidence',
    vertical: true,
    value: values.w,
    range: [STRENGTH.min, STRENGTH.max],
    step: STRENGTH.step,
    onChange: (w: number) => set({ w }),
  }) as const;

/** View 1: w sets how much information the loss is piled on as. */
export function Ledger(props: Props): ReactNode {
  const { priorInformation, inputInformation, conflict, differences } = props.result;
  const { y } = props.values;
  const top = useSteady(6 * Math.ceil((conflict + 3) / 6), props.held);
  const [below, above] = [priorInformation, inputInformation].map(pointsOf);
  // The handle stands away from the best fit, where the loss has some height to scale.
  const i = THETAS.findIndex(
    (theta) => theta >= y + (y > props.values.mean ? -2 : 2) || theta === 3,
  );
  return (
    <Plot
      x={X}
      y={upward([0, top])}
      className="road"
      label="The information in the evidence, piled on that in the prior, above a floor at −log c"
      overlay={
        <Handle
          {...strengthHandle(props)}
          label="Strength, as the information in the loss"
          point={[THETAS[i], Math.min(top, inputInformation[i])]}
          valueAt={([, nats]) => (nats - priorInformation[i]) / differences[i]}
        />
      }
    >
      <YAxis
        ticks={[0, top]}
        title={
          <>
            <tspan data-term="prior">prior</tspan> + <tspan data-term="evidence">w × loss</tspan>
          </>
        }
      />
      <XAxis ticks={[-3, 0, 3]} format={(at) => (at ? significant(at) : 'θ')} />
      <Region lines={[downTo(below)]} term="prior" className="deep" clip />
      <Region lines={[[...above, ...below.toReversed()]]} term="evidence" className="deep" clip />
      <Curve lines={[below]} term="prior" className="thin" clip />
      <Curve lines={[above]} term="posterior" className="bold" clip />
      <Rule y={Math.min(top, conflict)} term="product" className="dashed" />
      <Label
        point={[3, Math.min(top, conflict)]}
        anchor="end"
        dx={-0.3}
        dy={conflict < top / 5 ? -0.35 : 1.1}
        term="product"
      >
        −log c
      </Label>
    </Plot>
  );
}

const FAR = 4;
const decay = (w: number): Point[] => range(41).map((i) => [i / 10, Math.exp((-w * i) / 10)]);
const FAMILY = [0.1, 0.25, 0.5, 1, 2].map(decay);

/** View 2: the axioms allow every curve of the fan, and w picks one. */
export function Fan(props: Props): ReactNode {
  const { w } = props.values;
  const used = some(props.result.differences).filter((difference) => difference <= FAR);
  return (
    <Plot
      x={across([0, FAR])}
      y={upward([0, 1])}
      className="road"
      label="The factor on the odds against the extra loss: one exponential from a fan of them"
      overlay={
        <Handle
          {...strengthHandle(props)}
          label="Strength, as the rate at which odds fall"
          point={[1, Math.exp(-w)]}
          valueAt={([, factor]) => -Math.log(Math.max(factor, 0))}
        />
      }
    >
      <YAxis
        ticks={[0, 1]}
        title={
          <>
            odds × <tspan data-term="evidence">exp(−wΔ)</tspan>
          </>
        }
      />
      <XAxis ticks={[0, 2, FAR]} format={(at) => (at === 2 ? 'Δ' : String(at))} />
      <Curve lines={FAMILY} term="product" className="thin faint" />
      <Curve lines={[decay(w)]} term="evidence" />
      <Dots points={used.map((each) => [each, Math.exp(-w * each)])} term="candidate" />
    </Plot>
  );
}
