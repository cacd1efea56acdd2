import { max, min, nice } from 'd3-array';
import type { ReactNode } from 'react';
import { across, upward } from '../../ui/plot/scale.ts';
import { useSteady } from '../../ui/useSteady.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';
import { Scatter } from './Scatter.tsx';
import { Slopes } from './Slopes.tsx';

// The least that the axes show. They grow to hold every point.
const FRAME = { right: 3, bottom: -1, top: 7 };

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { result, values, held } = props;
  const heights = result.points.map(([, y]) => y);
  const lowest = Math.floor(min([values.source === 'cars' ? 0 : FRAME.bottom, ...heights]) ?? 0);
  const highest = Math.ceil(max([FRAME.top, ...heights]) ?? 0);
  const [, right] = nice(0, max([FRAME.right, ...result.points.map(([x]) => x)]) ?? 0, 12);
  const [bottom, top] = [useSteady(lowest, held), useSteady(highest, held)];
  return (
    <div className="abreast">
      <Scatter x={across([0, right])} y={upward([bottom, top])} {...props} />
      <Slopes slopes={[bottom / right, top / right]} {...props} />
    </div>
  );
}
