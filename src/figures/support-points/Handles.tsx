import type { ReactNode } from 'react';
import { bending } from '../../filtering/plane.ts';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { roundTo } from '../../ui/format.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import type { ViewProps } from '../core/declaration.ts';
import { polar, RADIANS } from '../shared/ellipses.ts';
import { type Result, START } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

export function Handles({ values, set }: ViewProps<Values, Result>): ReactNode {
  const { bend, length, thickness, turn, grid } = values;
  const move = bending(bend, START);
  // The angle in the unit disc of the outer point that turns the grid.
  const corner = grid === 'two' ? 0 : -45;
  const [u, v] = polar(1, (turn + corner) * RADIANS);
  const turnAt = ([x, y]: Point): number => {
    const angle = Math.atan2(y / length, (x - START) / thickness) / RADIANS - corner;
    return angle - roundTo(angle, 360);
  };
  const handle = (name: 'bend' | 'turn' | 'length' | 'thickness') => {
    const { label, term, min, max, step = 1 } = parameters[name];
    const onChange = (value: number): void => set({ [name]: clamp(value, min, max) });
    return { label, term, step, value: values[name], range: [min, max] as const, onChange };
  };

  return (
    <>
      <Handle
        {...handle('bend')}
        point={move([START, length])}
        // A chord leaves an arc at half the angle through which the arc turns.
        valueAt={([x, y]) => (2 * Math.atan2(-x, y)) / length}
      />
      <Handle {...handle('length')} point={[START, length]} vertical />
      <Handle
        {...handle('thickness')}
        point={[START - thickness, 0]}
        valueAt={([x]) => START - x}
      />
      <Handle
        {...handle('turn')}
        point={[START + thickness * u, length * v]}
        valueAt={turnAt}
        vertical
      />
    </>
  );
}
