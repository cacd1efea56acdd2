import type { ReactNode } from 'react';
import { agree } from '../../possibility/axioms.ts';
import type { Heights } from '../../possibility/fusion.ts';
import { Label } from '../../ui/plot/marks.tsx';
import { Bars } from '../shared/Bars.tsx';
import { twoPlaces } from '../shared/decimals.ts';
import { POINTS } from '../shared/three-points.ts';

const SIDES = [
  { term: 'posterior', offset: -0.22 },
  { term: 'candidate', offset: 0.22 },
] as const;

/** Two functions on up to three points, side by side with their heights, for a plot over `slots`. */
export const PairedBars = ({ sides }: { sides: readonly Heights[] }): ReactNode =>
  SIDES.map(({ term, offset }, side) => (
    <g key={term}>
      <Bars
        heights={sides[side]}
        term={term}
        offset={offset}
        width={0.3}
        className={side ? 'thin dashed' : 'thin'}
      />
      {sides[side].map((height, i) => (
        <Label key={POINTS[i]} point={[i + offset, height]} dy={-0.45} term={term}>
          {twoPlaces(height)}
        </Label>
      ))}
    </g>
  ));

/** Between each pair of bars, whether they agree. */
export const Agreement = ({ sides: [left, right] }: { sides: readonly Heights[] }): ReactNode =>
  left.map((height, i) => {
    const same = agree(height, right[i]);
    return (
      <Label
        key={POINTS[i]}
        point={[i, 0]}
        dy={-0.4}
        term={same ? undefined : 'created'}
        className="strong"
      >
        {same ? '=' : '≠'}
      </Label>
    );
  });
