import type { ReactNode } from 'react';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Knots } from '../shared/Knots.tsx';
import type { Result } from './compute.ts';
import { AXIS, type Values } from './parameters.ts';

/** The marks for f in two shares. Each share is named on its own flank. */
export function Shares({ values, result }: { values: Values; result: Result }): ReactNode {
  const { peak, spread, share } = values;
  const flank = (side: number, power: number, text: string, term: 'evidence' | 'candidate') => {
    const run = Math.min(0.6 * spread, side < 0 ? peak : AXIS[1] - peak);
    return (
      <Label
        point={[peak + side * run, (1 - run / spread) ** power]}
        anchor={side < 0 ? 'end' : 'start'}
        dx={0.3 * side}
        dy={-0.3}
        term={term}
        className="strong"
      >
        {text}
      </Label>
    );
  };
  return (
    <>
      <Knots knots={result.f} term="possibility" />
      <Curve lines={[result.share]} term="evidence" />
      <Curve lines={[result.rest]} term="candidate" className="dashed" />
      <Dots points={result.product} term="posterior" />
      {flank(1, share, 'fʷ', 'evidence')}
      {flank(-1, 1 - share, 'f¹⁻ʷ', 'candidate')}
      <LabelRow labels={[{ x: peak, text: 'f', term: 'possibility' }]} />
      <Label point={[0, -0.21]} anchor="start" term="posterior">
        dots: the product of the two shares
      </Label>
    </>
  );
}
