import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import { type Result, valuesOf } from './compute.ts';
import { codeOf } from './describe.ts';
import { parameters, type Values } from './parameters.ts';

/** A lamp picks its axiom. A dark one also loads a counterexample, unless this case is one. */
export const Lamps = ({ values, result, set }: ViewProps<Values, Result>): ReactNode => (
  <ul className="lamps">
    {result.lamps.map(({ axiom, lit, holdsHere, counterexample }) => {
      const name = parameters.axiom.options[axiom];
      const load = holdsHere && counterexample;
      return (
        <li key={axiom} className={lit ? 'lit' : undefined}>
          <b>{codeOf(axiom)}</b>
          <small>{name}</small>
          <span>{lit ? 'holds' : 'fails'}</span>
          <button
            type="button"
            aria-label={`${load ? 'Show a counterexample to' : 'Show'} ${codeOf(axiom)}, ${name}`}
            aria-current={axiom === values.axiom}
            onClick={() => set({ axiom, ...(load ? valuesOf(load) : {}) })}
          />
        </li>
      );
    })}
  </ul>
);
