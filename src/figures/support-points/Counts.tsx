import type { ReactNode } from 'react';
import { significant } from '../../ui/format.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { countsIn } from './grids.ts';
import { parameters, type Values } from './parameters.ts';

const IN_PLANE = countsIn(2);
const NAMES = {
  ...parameters.grid.options,
  two: 'Level 2, or sigma points',
  full: 'Full grid, three to an axis',
};

export const Counts = ({ values, result }: ViewProps<Values, Result>): ReactNode => (
  <table className="numbers">
    <thead>
      <tr>
        <th scope="col">Points to carry</th>
        <th scope="col">Plane</th>
        <th scope="col">
          <var>n</var> = {values.n}
        </th>
      </tr>
    </thead>
    <tbody>
      {(Object.keys(NAMES) as (keyof typeof NAMES)[]).map((grid) => (
        <tr key={grid} aria-current={grid === values.grid || undefined}>
          <th scope="row">{NAMES[grid]}</th>
          <td>{IN_PLANE[grid]}</td>
          <td>{significant(result.counts[grid], 7)}</td>
        </tr>
      ))}
    </tbody>
  </table>
);
