import { expect, test } from 'vitest';
import { dop853 } from './dop853.ts';

test('halving the step cuts the error by about 2⁸', () => {
  const swing = (y, slope) => slope.set([y[1], -y[0]]);
  const errorWith = (steps) => {
    const y = Float64Array.of(1, 0);
    const step = dop853(2);
    for (let i = 0; i < steps; i++) step(swing, y, 10 / steps);
    return Math.hypot(y[0] - Math.cos(10), y[1] + Math.sin(10));
  };
  expect(Math.log2(errorWith(20) / errorWith(40))).toBeCloseTo(8, 0);
});
