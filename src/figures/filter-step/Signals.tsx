import type { ReactNode } from 'react';
import { fixed } from '../../ui/format.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

/** The six signals of G §9.4's monitor, for this one reading. */
export function Signals({ result }: ViewProps<Values, Result>): ReactNode {
  const { monitor, outcome } = result;
  const signals = {
    Pruned: String(monitor.pruned),
    Surprisal: fixed(monitor.surprisal, 2),
    Necessity: fixed(monitor.necessity, 2),
    Width: fixed(monitor.width, 2),
    Exponent: fixed(monitor.exponent, 2),
    'log det': outcome.next ? fixed(monitor.logDet, 2) : 'none',
  };
  return (
    <>
      <p className="caption">The monitor, at this reading</p>
      <dl className="signals">
        {Object.entries(signals).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
