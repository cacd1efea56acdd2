import { memo, type ReactNode } from 'react';
import { otherLoss, restricted } from '../../possibility/axioms.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import type { ViewProps } from '../core/declaration.ts';
import { BarHandles } from '../shared/Bars.tsx';
import { PriorBars, SmallBars } from '../shared/SmallBars.tsx';
import { POINTS } from '../shared/three-points.ts';
import type { Result } from './compute.ts';
import { MOST_LOSS, parameters, type Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

interface LossProps extends Pick<Props, 'set'> {
  name: 'loss' | 'second';
  heights: readonly number[];
  top: number;
}

const Loss = memo(({ name, heights, top, set }: LossProps) => {
  const { label, symbol } = parameters[name];
  return (
    <SmallBars
      caption={`loss ${symbol}`}
      name={label}
      heights={heights}
      term="evidence"
      top={top}
      overlay={
        <BarHandles
          heights={heights}
          term="evidence"
          range={[0, MOST_LOSS]}
          step={0.1}
          label={(i) => `${label} at ${POINTS[i]}`}
          onChange={(to) => set({ [name]: to })}
        />
      }
    />
  );
});

const CAPTIONS = { monotone: 'ℓ, plus k on A', vacuous: 'flat loss k', shift: 'ℓ + k' };

/** What the chosen axiom brings in besides the prior and the loss. */
function Third({ values, result: { trial }, set, top }: Props & { top: number }): ReactNode {
  const { axiom, k } = values;
  if (axiom === 'sequence') return <Loss name="second" heights={values.second} {...{ top, set }} />;
  if (axiom === 'restriction') {
    const heights = restricted(trial.prior, trial.event);
    return <SmallBars caption="π within A" name="The prior in A" heights={heights} term="prior" />;
  }
  const heights = otherLoss(axiom, trial);
  const i = axiom === 'monotone' ? trial.event.indexOf(true) : 1;
  return (
    <SmallBars
      caption={CAPTIONS[axiom]}
      name={CAPTIONS[axiom]}
      heights={heights}
      term="evidence"
      top={top}
      overlay={
        <Handle
          label="The constant k"
          term="evidence"
          vertical
          point={[i, heights[i]]}
          value={k}
          range={[parameters.k.min, parameters.k.max]}
          step={0.05}
          valueAt={([, y]) => k + y - heights[i]}
          onChange={(to) => set({ k: to })}
        />
      }
    />
  );
}

export function Inputs(props: Props): ReactNode {
  const { values, set } = props;
  const raised = values.axiom === 'monotone' || values.axiom === 'shift';
  const top = MOST_LOSS + (raised ? parameters.k.max : 0);
  return (
    <div className="panel-row">
      <PriorBars prior={values.prior} set={set} />
      <Loss name="loss" heights={values.loss} {...{ top, set }} />
      <Third {...props} top={top} />
    </div>
  );
}
