import { type ReactNode, useCallback } from 'react';
import { type Axiom, agree, otherLoss, restricted } from '../../possibility/axioms.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Still } from '../../ui/Still.tsx';
import type { ViewProps } from '../core/declaration.ts';
import { BarHandles } from '../shared/Bars.tsx';
import { Feed, feedOffsetOf, Routes, type Stop } from '../shared/routes.tsx';
import { keptPositive, POINTS } from '../shared/three-points.ts';
import type { Result } from './compute.ts';
import { MOST_LOSS, parameters, type Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

interface Wording {
  /** The name of the second loss, if the axiom has one. */
  other?: string;
  upper: string[];
  lower: string[];
  lowerName: string;
}

const WORDING: Record<Axiom, Wording> = {
  sequence: {
    other: 'loss ℓ′',
    upper: ['by ℓ', 'by ℓ′'],
    lower: ['update by ℓ + ℓ′'],
    lowerName: 'both at once',
  },
  restriction: {
    upper: ['by ℓ', 'only A'],
    lower: ['only A', 'by ℓ'],
    lowerName: 'restrict first',
  },
  monotone: {
    other: 'ℓ, plus k on A',
    upper: ['update by ℓ'],
    lower: ['by ℓ, plus k on A'],
    lowerName: 'more loss on A',
  },
  vacuous: {
    other: 'flat loss k',
    upper: ['no report'],
    lower: ['update by k'],
    lowerName: 'equal blame',
  },
  shift: {
    other: 'ℓ + k',
    upper: ['update by ℓ'],
    lower: ['update by ℓ + k'],
    lowerName: 'every loss raised',
  },
};

/** A route of one step goes straight to the last column. */
const stopsOf = (steps: string[], halfway: Stop['heights'], end: Stop['heights']): Stop[] =>
  steps.map((step, i) =>
    i === steps.length - 1
      ? { column: 2, heights: end, step }
      : { column: 1, heights: halfway, step },
  );

function Handles({ values, result: { trial }, set }: Props): ReactNode {
  const { axiom, k } = values;
  const loss = (name: 'loss' | 'second', column: number): ReactNode => (
    <BarHandles
      heights={values[name]}
      offset={feedOffsetOf(column)}
      term="evidence"
      range={[0, MOST_LOSS]}
      step={0.1}
      label={(i) => `${parameters[name].label} at ${POINTS[i]}`}
      onChange={(to) => set({ [name]: to })}
    />
  );
  const raised = axiom === 'monotone' ? trial.event.indexOf(true) : 1;
  const height = otherLoss(axiom, trial)[raised];
  return (
    <>
      {axiom !== 'vacuous' && loss('loss', 1)}
      {axiom === 'sequence' && loss('second', 2)}
      {axiom !== 'sequence' && axiom !== 'restriction' && (
        <Handle
          label="The constant k"
          term="evidence"
          vertical
          point={[feedOffsetOf(2) + raised, height]}
          value={k}
          range={[parameters.k.min, parameters.k.max]}
          step={0.05}
          valueAt={([, y]) => k + y - height}
          onChange={(to) => set({ k: to })}
        />
      )}
    </>
  );
}

/** The two sides of the chosen axiom, as two routes from the reader's prior. */
export function Case(props: Props): ReactNode {
  const { set } = props;
  const { axiom } = props.values;
  const onPrior = useCallback((prior: number[]) => set({ prior: keptPositive(prior) }), [set]);
  const { trial, updated, sides } = props.result;
  const { other, upper, lower, lowerName } = WORDING[axiom];
  const raised = axiom === 'monotone' || axiom === 'shift';
  const signs = sides[0].map((height, i) => {
    if (agree(height, sides[1][i])) return '=';
    if (axiom !== 'monotone') return '≠';
    return sides[1][i] > height ? '↑' : '↓';
  });
  return (
    <Routes
      columns={3}
      names={POINTS}
      prior={trial.prior}
      onPrior={onPrior}
      feeds={{
        label: 'The losses at a, b and c',
        top: MOST_LOSS + (raised ? parameters.k.max : 0),
        marks: (
          <>
            {axiom !== 'vacuous' && <Feed column={1} heights={trial.loss} name="loss ℓ" />}
            {other ? (
              <Feed column={2} heights={otherLoss(axiom, trial)} name={other} />
            ) : (
              <Feed column={2} heights={trial.event.map(Number)} name="set A" />
            )}
          </>
        ),
        handles: (
          <Still on={[axiom, trial, set]}>
            <Handles {...props} />
          </Still>
        ),
      }}
      upper={stopsOf(upper, updated, sides[0])}
      lower={stopsOf(lower, restricted(trial.prior, trial.event), sides[1])}
      lowerName={lowerName}
      signs={signs}
    />
  );
}
