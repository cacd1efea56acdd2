import type { ReactNode } from 'react';
import { parameters, type Values } from './parameters.ts';

interface TallyProps {
  heads: number;
  tails: number;
  set(change: Partial<Values>): void;
}

/** Buttons that record one more toss of the unknown coin. */
export const Tally = ({ set, ...seen }: TallyProps): ReactNode => (
  <p className="tally">
    Record a toss
    {(['heads', 'tails'] as const).map((side) => (
      <button
        key={side}
        type="button"
        className="chip"
        disabled={seen[side] === parameters[side].max}
        onClick={() => set({ [side]: seen[side] + 1 })}
      >
        + {side} ({seen[side]})
      </button>
    ))}
  </p>
);
