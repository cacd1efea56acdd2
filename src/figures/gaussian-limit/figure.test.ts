import { expect, test } from 'vitest';
import { defaultsOf } from '../core/values.ts';
import { compute } from './compute.ts';
import { parameters } from './parameters.ts';
import { bellLine } from './shapes.ts';

const at = (change) => compute({ ...defaultsOf({ parameters }), ...change });

test('only two products give the Kalman filter, unless there is no noise to add', () => {
  const products = at({ predict: 'product', update: 'likelihood' });
  expect(products.agrees).toBe(true);
  expect(products.updated.mean).toBeCloseTo(products.kalman.updated.mean, 12);
  expect(at({ predict: 'product' }).agrees).toBe(false);
  expect(at({ update: 'likelihood' }).agrees).toBe(false);
  expect(at({ update: 'likelihood', noise: 0 }).agrees).toBe(true);
});

test('a gated bell is lifted to height 1, and drops to the floor at the gate’s edges', () => {
  const line = bellLine({ mean: 0, variance: 1 }, [-8, 8], [2, 3]);
  expect(line.slice(0, 2).flat()).toEqual([2, 0, 2, 1]);
  expect(line.slice(-2).flat()).toEqual([3, Math.exp(-2.5), 3, 0]);
});
