import type { ReactNode } from 'react';
import type { Axiom } from '../../possibility/axioms.ts';
import { Still } from '../../ui/Still.tsx';
import type { ViewProps } from '../core/declaration.ts';
import { POINTS } from '../shared/three-points.ts';
import { Case } from './Case.tsx';
import { eventOf, type Result } from './compute.ts';
import { Lamps } from './Lamps.tsx';
import type { Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

/** The other two axioms are about a set, whose switches stand here instead. */
const DEMANDS: Partial<Record<Axiom, string>> = {
  sequence: 'Two updates must equal one by the total loss.',
  vacuous: 'A flat loss must leave the prior as it was.',
  shift: 'A constant added to the loss must not matter.',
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

/** For each point, a switch that puts it in the event A or takes it out. */
const Members = ({ result: { trial }, set }: Props): ReactNode => (
  <div className="demand">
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
  return (
    <>
      <Still on={[axiom, props.result.lamps, props.set]}>
        <Lamps {...props} />
      </Still>
      <p className="rule">{FORMULAS[rule]}</p>
      <Case {...props} />
      {DEMANDS[axiom] ? <p className="demand">{DEMANDS[axiom]}</p> : <Members {...props} />}
    </>
  );
}
