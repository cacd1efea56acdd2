import type { ReactNode } from 'react';
import { significant } from '../../ui/format.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

// Below this a value is round-off about 0.
const NOUGHT = 1e-11;
const show = (x: number): string => significant(Math.abs(x) < NOUGHT ? 0 : x, 7);

export function Details({ result }: ViewProps<Values, Result>): ReactNode {
  const { posterior, cut, logC, rawLogC, solver } = result;
  const rows: [string, number, number?][] = [
    ['Mode', posterior.mean, solver.mode],
    ['Cut, from', cut[0], solver.cut[0]],
    ['Cut, to', cut[1], solver.cut[1]],
    ['log c', logC, solver.logC],
    ['log c, raw loss', rawLogC],
  ];
  return (
    <table className="numbers">
      <thead>
        <tr>
          <th scope="col">Worked out twice</th>
          <th scope="col">Closed form</th>
          <th scope="col">By search</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, closed, searched]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{show(closed)}</td>
            <td>{searched === undefined ? '' : show(searched)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
