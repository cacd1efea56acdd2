import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { EveryMass, Masses } from './Masses.tsx';
import type { Values } from './parameters.ts';
import { EverySize, Territory } from './Territory.tsx';

export const View = (props: ViewProps<Values, Result>): ReactNode => (
  <div className="answers">
    <p className="caption">
      <span data-term="possibility">Possibility</span> has one answer: anything could be there
    </p>
    <Territory {...props} />
    <EverySize {...props} />
    <p className="caption">
      <span data-term="probability">Probability</span> has one for every new mass
    </p>
    <Masses {...props} />
    <EveryMass {...props} />
  </div>
);
