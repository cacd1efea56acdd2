import type { ReactNode } from 'react';
import { decimals } from '../shared/decimals.ts';
import type { Step } from './compute.ts';

const ROUND_OFF = 1e-9;

/** Whether this π is what each condition of G's Theorem 4.5 asks of the limit. */
export const conditionsOf = ({ cutsAreNested, totalVariationWidth, area, outline }: Step) => [
  { name: 'A1', asks: 'Nested cuts', met: cutsAreNested },
  {
    name: 'A2',
    asks: 'Π meets N',
    met: totalVariationWidth === 0,
    found: `apart by ${totalVariationWidth}`,
  },
  {
    name: 'A3',
    asks: 'Area 1',
    met: Math.abs(area - 1) < ROUND_OFF,
    found: `area ${decimals(area)}`,
  },
  {
    name: 'A4',
    asks: 'π ≤ 1 on [0, 1]',
    met: outline.every(([x, height]) => x >= 0 && x <= 1 && height <= 1),
  },
];

export function Lamps({ step }: { step: Step | null }): ReactNode {
  return (
    <div>
      <p className="caption">The conditions of Theorem 4.5</p>
      {step ? (
        <ul className="lamps">
          {conditionsOf(step).map(({ name, asks, met, found }) => (
            <li key={name} className={met ? 'lit' : undefined}>
              <b>{name}</b> {asks} <span>{met ? 'holds' : `no: ${found}`}</span>
            </li>
          ))}
        </ul>
      ) : (
        <p>There is no π to check.</p>
      )}
    </div>
  );
}
