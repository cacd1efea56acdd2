import type { ReactNode } from 'react';
import { significant } from '../../ui/format.ts';
import type { Term } from '../../ui/terms.ts';

interface WorkingProps {
  /** The prior's part, the evidence's part, and what brings the peak back to 1. */
  lines: [words: string, amount: number][];
  outcome: ReactNode;
  height: number;
  term: Term;
}

const TERMS = ['prior', 'evidence', 'product'];

/** One view's arithmetic at one θ, set out line for line with the other's. */
export const Working = ({ lines, outcome, height, term }: WorkingProps): ReactNode => (
  <div className="working">
    <table className="numbers">
      <tbody>
        {lines.map(([words, amount], i) => (
          <tr key={words}>
            <th scope="row" data-term={TERMS[i]}>
              {words}
            </th>
            <td>{significant(amount)}</td>
          </tr>
        ))}
        <tr className="outcome" data-term={term}>
          <th scope="row">{outcome}</th>
          <td>{significant(height)}</td>
        </tr>
      </tbody>
    </table>
  </div>
);
