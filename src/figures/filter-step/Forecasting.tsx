import { memo, type ReactNode } from 'react';
import { diagonal } from '../../numerics/matrix.ts';
import { Curve, Dots, Label, Region } from '../../ui/plot/marks.tsx';
import { circleOf, outlineOf } from '../shared/ellipses.ts';
import type { Forecast } from './compute.ts';
import { parameters, type Values } from './parameters.ts';
import { LAST } from './world.ts';

const SMALL_CIRCLE = circleOf(28);
const LAST_OUTLINE = [outlineOf(LAST)];

/** All that comes before the reading, which a drag of the reading need not redraw. */
export const Forecasting = memo(function Forecasting({
  forecast: { placed, moved, wrapped, widened, points },
  stage,
  noise,
}: { forecast: Forecast } & Pick<Values, 'stage' | 'noise'>): ReactNode {
  const last = (
    <>
      <g className={stage === 'place' ? undefined : 'past'}>
        <Region lines={LAST_OUTLINE} term="product" />
        <Curve lines={LAST_OUTLINE} term="product" className="thin" />
        <Dots points={placed} term="product" className="points" />
      </g>
      <Label
        point={[LAST.centre[0], -LAST.factor[1][1]]}
        dy={1.3}
        term="product"
        className="strong"
      >
        last support
      </Label>
    </>
  );
  if (stage === 'place') return last;

  const ends = stage === 'move' || stage === 'sum' ? moved : points;
  const outline = [outlineOf(stage === 'move' ? wrapped : widened)];
  const [footX, footY] = outline[0].reduce((low, point) => (point[1] < low[1] ? point : low));
  const foot = [footX, Math.max(footY, parameters.y.min)] as const;
  const factor = diagonal([noise, noise]);
  return (
    <>
      {last}
      <Curve lines={placed.map((from, i) => [from, ends[i]])} className="trail" />
      <Region lines={outline} term="prior" clip />
      {stage === 'sum' && (
        <>
          <Curve lines={[outlineOf(wrapped)]} term="prior" className="thin dashed" />
          <Region
            lines={moved.map((centre) => outlineOf({ centre: [...centre], factor }, SMALL_CIRCLE))}
            term="prior"
            className="deep"
          />
        </>
      )}
      <Curve lines={outline} term="prior" clip />
      <Label point={foot} dy={1.3} term="prior" className="strong">
        {stage === 'move' ? 'MVEE' : 'forecast'}
      </Label>
      <Dots points={ends} term="prior" className={ends === moved ? 'points' : 'faint'} />
    </>
  );
});
