import type { ReactNode } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import { YAxis } from '../../ui/plot/axes.tsx';
import { Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import type { Term } from '../../ui/terms.ts';
import type { ViewProps } from '../core/declaration.ts';
import { BarHandles, BarNames, BarNumbers, Bars, slots } from '../shared/Bars.tsx';
import type { Result } from './compute.ts';
import { MOST_PAYOFF, OUTCOMES, type Values } from './parameters.ts';

export const PAYOFFS: Interval = [-MOST_PAYOFF, MOST_PAYOFF];
const X = across(slots(OUTCOMES.length));
const NAMES = <BarNames names={OUTCOMES} />;
const POSSIBILITY_AXIS = <YAxis ticks={[0, 0.5, 1]} />;
const PAYOFF_AXIS = <YAxis ticks={[-MOST_PAYOFF, 0, MOST_PAYOFF]} />;

const title = (text: string, term: Term, top: number): ReactNode => (
  <Label point={[1, top]} dy={-1.2} term={term} className="strong">
    {text}
  </Label>
);

/** The possibilities and the payoffs, as bars to drag. */
export function Inputs({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { heights, payoff, w } = values;
  return (
    <>
      <Plot
        x={X}
        y={upward([0, 1])}
        className="bars"
        label="The possibility of sun, cloud and rain"
        overlay={
          <Still on={[heights, set]}>
            <BarHandles
              heights={heights}
              term="possibility"
              label={(i) => `Possibility of ${OUTCOMES[i]}`}
              onChange={(to) => set({ heights: to })}
            />
          </Still>
        }
      >
        {POSSIBILITY_AXIS}
        {NAMES}
        {w > 1 && <Bars heights={heights} term="possibility" width={0} className="dotted" />}
        <Bars heights={result.credalSet.possibilities} term="possibility" />
        <BarNumbers heights={result.credalSet.possibilities} term="possibility" underNames />
        {title(w > 1 ? 'possibility πʷ' : 'possibility π', 'possibility', 1)}
      </Plot>
      <Still on={[payoff, set]}>
        <Plot
          x={X}
          y={upward(PAYOFFS)}
          className="bars"
          label="The payoff in sun, cloud and rain"
          overlay={
            <BarHandles
              heights={payoff}
              term="payoff"
              range={PAYOFFS}
              step={0.5}
              label={(i) => `Payoff in ${OUTCOMES[i]}`}
              onChange={(to) => set({ payoff: to })}
            />
          }
        >
          {PAYOFF_AXIS}
          {NAMES}
          <Bars heights={payoff} term="payoff" />
          <BarNumbers heights={payoff} term="payoff" underNames />
          {title('payoff f', 'payoff', MOST_PAYOFF)}
        </Plot>
      </Still>
    </>
  );
}
