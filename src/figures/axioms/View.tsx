import type { ReactNode } from 'react';
import type { Axiom } from '../../possibility/axioms.ts';
import { Plot } from '../../ui/plot/Plot.tsx';
import { upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { BarNames } from '../shared/Bars.tsx';
import { Agreement, PairedBars } from '../shared/PairedBars.tsx';
import { ACROSS_POINTS } from '../shared/SmallBars.tsx';
import { POINTS } from '../shared/three-points.ts';
import { eventOf, type Result } from './compute.ts';
import { Inputs } from './Inputs.tsx';
import { Lamps } from './Lamps.tsx';
import type { Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

const ROUTES: Record<Axiom, [string, string]> = {
  sequence: ['ℓ, then ℓ′', 'ℓ + ℓ′ at once'],
  restriction: ['update, restrict', 'restrict, update'],
  monotone: ['after ℓ', 'with more on A'],
  vacuous: ['the prior', 'after a flat loss'],
  shift: ['after ℓ', 'after ℓ + k'],
};

const UPDATED = (
  <>
    e<sup>−wℓ</sup>
  </>
);
const FORMULAS: Record<Values['rule'], ReactNode> = {
  gibbs: <>ψ ∝ π {UPDATED}</>,
  forgetful: <>ψ ∝ √π {UPDATED}</>,
  warped: <>ψ = 2q / (1 + q), where q ∝ {UPDATED} π / (2 − π)</>,
  contrarian: (
    <>
      ψ ∝ π e<sup>+wℓ</sup>
    </>
  ),
  biased: (
    <>
      ψ ∝ π e<sup>−rwℓ</sup>, where r = 1, 2, ½ at a, b, c
    </>
  ),
  logistic: (
    <>
      ψ ∝ π / (1 + e<sup>wℓ</sup>)
    </>
  ),
  blank: 'ψ = 1 wherever π > 0',
  minimum: <>ψ ∝ min(π, h), where h ∝ {UPDATED}</>,
};

/** Under each point, a switch that puts it in the event A or takes it out. */
const Members = ({ result: { trial }, set }: Props): ReactNode => (
  <div className="members">
    {POINTS.map((point, i) => {
      const event = eventOf(trial.event.with(i, !trial.event[i]));
      return (
        <label key={point} data-term="event">
          <input
            type="checkbox"
            checked={trial.event[i]}
            disabled={!event}
            onChange={() => set({ event })}
          />
          {point} in A
        </label>
      );
    })}
  </div>
);

export function View(props: Props): ReactNode {
  const { axiom, rule } = props.values;
  const { sides, holds } = props.result;
  const [left, right] = ROUTES[axiom];
  const hasEvent = axiom === 'restriction' || axiom === 'monotone';
  return (
    <>
      <Lamps {...props} />
      <p className="rule">{FORMULAS[rule]}</p>
      <Inputs {...props} />
      <p className="caption routes">
        <span className="left" data-term="posterior">
          {left}
        </span>
        <b data-term={holds ? undefined : 'created'}>
          {axiom === 'monotone' ? '→' : holds ? '=' : '≠'}
        </b>
        <span className="right" data-term="candidate">
          {right}
        </span>
      </p>
      <Plot
        x={ACROSS_POINTS}
        y={upward([0, 1])}
        className="sides"
        label={`The two sides of the axiom at a, b and c: “${left}” beside “${right}”`}
        overlay={hasEvent && <Members {...props} />}
      >
        <BarNames names={hasEvent ? ['', '', ''] : POINTS} />
        <PairedBars sides={sides} />
        {axiom !== 'monotone' && <Agreement sides={sides} />}
      </Plot>
    </>
  );
}
