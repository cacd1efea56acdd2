import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import { Bounds } from './Bounds.tsx';
import { Coin } from './Coin.tsx';
import type { Result } from './compute.ts';
import { Decision } from './Decision.tsx';
import { Outcomes } from './Outcomes.tsx';
import type { Values } from './parameters.ts';
import { Road } from './Road.tsx';

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { values, result, set, held } = props;
  const { stopping } = result;
  return (
    <div className="panels">
      {stopping && <Road values={values} stopping={stopping} set={set} />}
      {values.model === 'coin' && <Coin {...props} />}
      {values.model === 'outcomes' && <Outcomes event={values.event} />}
      {stopping?.decision ? (
        <Decision {...stopping.decision} cut={stopping.cut} values={values} held={held} />
      ) : (
        <Bounds {...props} />
      )}
    </div>
  );
}
