// All that the evidence's strength and scale move.
import { type ReactNode, useContext } from 'react';
import { equal } from '../../numerics/equal.ts';
import type { Interval } from '../../numerics/interval.ts';
import { labelRow, type RowLabel } from '../../ui/plot/LabelRow.tsx';
import { downTo, HeldContext } from '../../ui/plot/marks.tsx';
import { useScales } from '../../ui/plot/Plot.tsx';
import { type LinesProps, stretched } from '../../ui/plot/shapes.tsx';
import { useMoving } from '../../ui/plot/useMoving.tsx';
import { usePixels } from '../../ui/plot/usePixels.ts';
import type { Term } from '../../ui/terms.ts';
import type { CalmProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { consistencyMarks } from './consistency-marks.tsx';
import { levelOf } from './heights.ts';
import type { Values } from './parameters.ts';
import { centreOf } from './sides.ts';

interface Shown {
  values: Values;
  result: Result;
}

function labelsOf({ prior, evidence, modeSet }: Result, range: Interval): RowLabel[] {
  const peaks: [Term, Interval[]][] = [
    ['prior', prior.peaks],
    ['posterior', modeSet],
    ['evidence', evidence.peaks],
  ];
  return peaks.flatMap(([term, pieces]) => {
    // A flat line can be named anywhere, so its name keeps out of the way.
    const x = equal(pieces, [range]) ? range[0] : centreOf(pieces);
    return x === undefined ? [] : { x, term, text: term };
  });
}

const bars = (pieces: Interval[], height: number) =>
  pieces.map(([from, to]) => [[from, height] as const, [to, height] as const]);

/** The values that the handles, the axes and the data depend on. */
export const sceneOf = ({ w, scale, ...others }: Values): object => others;

/** The close-up and the additive plot move too, and are not among these marks. */
const restOf = ({ values, result }: Shown): object =>
  result.needle || values.additive ? values : sceneOf(values);

export function MovingMarks({ calm }: CalmProps<Values, Result>): ReactNode {
  const measured = usePixels();
  const scales = { ...useScales(), pixels: measured.pixels };
  const held = useContext(HeldContext);
  const curve = (lines: LinesProps['lines'], term: Term, className: string, clip?: boolean) =>
    stretched(scales, 'curve', { lines, term, className, clip }, !held);

  const draw = ({ values: { log, alpha }, result }: Shown): ReactNode => (
    <>
      {!log &&
        stretched(scales, 'region', {
          lines: result.posterior.map((line) => downTo(line)),
          term: 'posterior',
        })}
      {curve(result.product, 'product', 'thin dashed', log)}
      {curve(result.evidence.lines, 'evidence', '', log)}
      {curve(result.posterior, 'posterior', 'bold', log)}
      {curve(bars(result.cut, levelOf(alpha, log)), 'posterior', 'bar')}
      {curve(bars(result.modeSet, log ? 0 : 1), 'posterior', 'mode')}
      {consistencyMarks(scales, result, log, calm)}
      {labelRow(scales, labelsOf(result, scales.x.domain), measured)}
    </>
  );
  return useMoving(draw, restOf);
}
