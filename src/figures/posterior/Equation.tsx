import type { ReactNode } from 'react';

/** The rule in words, each in its curve's colour. */
export function Equation({ log }: { log: boolean }): ReactNode {
  return (
    <p className="equation">
      <b data-term="posterior">posterior</b> = <b data-term="prior">prior</b> {log ? '+' : '×'}{' '}
      <b data-term="evidence">evidence</b> {log ? '−' : '÷'}{' '}
      <b data-term="product">
        {log && '(−log '}
        <var>c</var>
        {log && ')'}
      </b>
    </p>
  );
}
