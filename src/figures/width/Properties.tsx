import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { NAMES } from './describe.ts';
import type { Values } from './parameters.ts';
import { propertiesOf } from './proposition.ts';

export function Properties({ values: { measure }, result }: ViewProps<Values, Result>): ReactNode {
  const properties = propertiesOf(result, measure);
  return (
    <>
      <p className="caption">Proposition 5.3, tried on the width by {NAMES[measure]}</p>
      {properties ? (
        <ul className="lamps">
          {properties.map(({ name, asks, met, found }) => (
            <li key={name} className={met ? 'lit' : undefined}>
              <b>{name}</b> {asks}{' '}
              <span>{met ? 'holds' : met === null ? 'untested' : `no: ${found}`}</span>
            </li>
          ))}
        </ul>
      ) : (
        <p className="lamps">This π has no such width.</p>
      )}
    </>
  );
}
