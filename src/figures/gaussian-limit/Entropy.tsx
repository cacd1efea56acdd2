import type { ReactNode } from 'react';
import type { Summary } from '../../filtering/gate.ts';
import { fixed } from '../../ui/format.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

function Row({ term, name, of }: { term: string; name: string; of: Summary }): ReactNode {
  const halfLog = Math.log(of.variance) / 2;
  return (
    <tr>
      <th scope="row" data-term={term}>
        {name}
      </th>
      <td>{fixed(of.entropy, 3)}</td>
      <td>{fixed(halfLog, 3)}</td>
      <td>{fixed(of.entropy - halfLog, 3)}</td>
    </tr>
  );
}

/** G eq. 34: for every bell the last column is the same. */
export const Entropy = ({ result }: ViewProps<Values, Result>): ReactNode => (
  <table className="numbers">
    <thead>
      <tr>
        <th scope="col">Curve</th>
        <th scope="col">Entropy</th>
        <th scope="col">½ log variance</th>
        <th scope="col">Difference</th>
      </tr>
    </thead>
    <tbody>
      <Row term="prior" name="Forecast" of={result.forecast} />
      <Row term="posterior" name="Result" of={result.updated} />
      <Row term="probability" name="Kalman" of={result.kalman.updated} />
    </tbody>
  </table>
);
