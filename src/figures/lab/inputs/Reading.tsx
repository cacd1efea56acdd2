import { memo, type ReactNode } from 'react';
import { parseFormula } from '../../../input/formula/parse.ts';
import { BadFormula } from '../../../input/formula/tree.ts';
import { mathOf } from './mathml.ts';

interface ReadingProps {
  formula: string;
  leftSide: string;
  /** What is wrong with its meaning. Its syntax is checked here, at each key. */
  fault?: string;
}

// Characters shown either side of a fault.
const CONTEXT = 18;

/** How a formula was understood, or the place where it could not be. */
export const Reading = memo(({ formula, leftSide, fault }: ReadingProps): ReactNode => {
  try {
    const math = mathOf(leftSide, parseFormula(formula));
    return (
      <>
        {math}
        {fault && <p className="problem">{fault}</p>}
      </>
    );
  } catch (error) {
    if (!(error instanceof BadFormula)) throw error;
    const { from, to, message } = error;
    return (
      <p className="problem">
        <code>
          {formula.slice(Math.max(0, from - CONTEXT), from)}
          <mark>{formula.slice(from, Math.min(to, from + CONTEXT)) || ' '}</mark>
          {formula.slice(to, to + CONTEXT)}
        </code>
        {message}
      </p>
    );
  }
});
