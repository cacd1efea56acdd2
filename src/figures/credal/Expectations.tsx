import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, downTo, Label, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Result } from './compute.ts';
import { amount } from './describe.ts';
import { PAYOFFS } from './Inputs.tsx';

const at = (y: number, ...xs: number[]): Point[] => xs.map((x) => [x, y]);

/** The expected payoff on a line, over a bracket as long as the bound of G's Lemma 4.3. */
export function Expectations({ result: { credalSet, forecast } }: { result: Result }): ReactNode {
  const { lower, upper, bound, largest } = credalSet;
  const middle = clamp((lower + upper) / 2, bound / 2 - largest, largest - bound / 2);
  const span = at(1, lower, upper);
  return (
    <Plot
      x={across(PAYOFFS)}
      y={upward([0, 1])}
      className="expectations"
      label="The lower and upper expected payoff, and the bound on their gap"
    >
      <Rule y={1} className="faint" />
      <Curve lines={[span]} term="payoff" className="bar" />
      <Dots points={span} term="payoff" className="large" />
      <Dots points={at(1, forecast.expectation)} term="probability" className="large" />
      <LabelRow
        labels={[
          { x: lower, text: `lower ${amount(lower)}`, term: 'payoff' },
          {
            x: forecast.expectation,
            text: `P ${amount(forecast.expectation)}`,
            term: 'probability',
          },
          // A row needs each term once, and this one has the payoff's colour.
          { x: upper, text: `upper ${amount(upper)}`, term: 'event' },
        ]}
      />
      <Curve
        lines={[downTo(at(0, middle - bound / 2, middle + bound / 2), 0.45)]}
        term="product"
        className="thin"
      />
      <Label point={[0, 0]} dy={1.3}>
        expected payoff: gap {amount(upper - lower)} ≤ bound {amount(bound)}
      </Label>
    </Plot>
  );
}
