import { memo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { significant } from '../../ui/format.ts';
import type { Term } from '../../ui/terms.ts';
import type { CalmProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

interface WorkingProps {
  /** The prior's part, the evidence's part, and what brings the peak back to 1. */
  lines: [words: string, amount: number][];
  outcome: ReactNode;
  height: number;
  term: Term;
}

const TERMS = ['prior', 'evidence', 'product'];

/** One view's arithmetic at one θ, set out line for line with the other's. */
const Working = ({ lines, outcome, height, term }: WorkingProps): ReactNode => (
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

type Props = CalmProps<Values, Result>;

export const Adding = memo(({ calm }: Props) => {
  const { values, result } = useStore(calm);
  const { probe } = result;
  return (
    <Working
      lines={[
        ['−log prior', result.priorInformation[probe]],
        ['+ w × loss', values.w * result.differences[probe]],
        ['− floor', result.conflict],
      ]}
      outcome="exp(−total)"
      height={result.byConservation[probe]}
      term="posterior"
    />
  );
});

export const Multiplying = memo(({ calm }: Props) => {
  const { values, result } = useStore(calm);
  const { probe } = result;
  return (
    <Working
      lines={[
        ['prior odds', result.priorOdds[probe]],
        ['× exp(−wΔ)', Math.exp(-values.w * result.differences[probe])],
        ['÷ greatest', result.greatestOdds],
      ]}
      outcome="height"
      height={result.byAxioms[probe]}
      term="candidate"
    />
  );
});
