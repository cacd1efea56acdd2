import type { ReactNode } from 'react';
import { PlayButton } from '../../ui/controls/PlayButton.tsx';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { OnLine } from './OnLine.tsx';
import { OnPoints } from './OnPoints.tsx';
import { parameters, type Values } from './parameters.ts';

export const View = (props: ViewProps<Values, Result>): ReactNode => (
  <>
    {props.values.space === 'line' ? <OnLine {...props} /> : <OnPoints {...props} />}
    <div className="player">
      <PlayButton
        value={props.values.t}
        range={[0, parameters.t.max]}
        step={0.1}
        seconds={9}
        onChange={(t) => props.set({ t })}
      />
      <p className="small-print">
        The pale shape is the credibility π⁺. The flow is the paper’s proposal; its start is our
        choice.
      </p>
    </div>
  </>
);
