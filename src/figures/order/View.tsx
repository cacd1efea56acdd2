import type { ReactNode } from 'react';
import type { Relation } from '../../possibility/order.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { Against } from './Against.tsx';
import type { Result } from './compute.ts';
import { SideHandles, TentHandles } from './Handles.tsx';
import { AXIS, type Values } from './parameters.ts';
import { Shares } from './Shares.tsx';

const AXES = (
  <>
    <XAxis ticks={6} title="θ, the unknown" />
    <YAxis ticks={[0, 0.5, 1]} />
  </>
);

const WORDS: Record<Relation, string> = {
  equal: 'is the same as',
  more: 'is more informative than',
  less: 'is less informative than',
  incomparable: 'is incomparable with',
};

export function View({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const comparing = values.view === 'compare';
  const Marks = comparing ? Against : Shares;
  return (
    <>
      {comparing ? (
        <p className="relation">
          <b data-term="possibility">f{values.w !== 1 && <sup>w</sup>}</b> {WORDS[result.relation]}{' '}
          <b data-term="candidate">g</b>
        </p>
      ) : (
        <p className="relation">
          <b data-term="evidence">
            f<sup>w</sup>
          </b>{' '}
          ×{' '}
          <b data-term="candidate">
            f<sup>1−w</sup>
          </b>{' '}
          = <b data-term="possibility">f</b>
        </p>
      )}
      <Plot
        x={across(AXIS)}
        y={upward([-0.47, 1])}
        className="pair"
        label={comparing ? 'Two possibility functions, f and g' : 'f, and two powers of it'}
        overlay={
          <>
            <TentHandles values={values} set={set} />
            {comparing && <SideHandles values={values} set={set} />}
          </>
        }
      >
        {AXES}
        <Marks values={values} result={result} />
      </Plot>
    </>
  );
}
