import { mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { normalDraws } from '../../numerics/random.ts';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { roadLoss } from './cars.ts';
import { compute } from './compute.ts';
import { parameters } from './parameters.ts';

const defaults = defaultsOf({ parameters });
const at = (change) => compute({ ...defaults, ...change }, createStages());

test('the band is centred on least squares, and holds fewer cars as the evidence grows', () => {
  expect(at({}).stopping.mode).toBeCloseTo(2.90913214394, 10);
  expect(at({}).stopping.carsInBand).toBeLessThan(25);
  expect(at({ w: 20 }).stopping.carsInBand).toBeLessThan(at({}).stopping.carsInBand);
});

test('the loss of a length of road is its mean over simulated cars', () => {
  const draw = normalDraws(1);
  const spares = range(50_000).map(() => 70 - (3 * 21 + 16 * draw()));
  const simulated = mean(spares, (spare) => Math.max(spare, -5 * spare));
  expect(roadLoss(defaults)(70, 3) / simulated).toBeCloseTo(1, 1);
});

test('at α = 1 the decision is the mode’s own, which a car overruns one time in cost + 1', () => {
  const { road, roadAtMode } = at({ decide: true, alpha: 1 }).stopping.decision;
  expect(road).toBe(roadAtMode);
  expect(at({ distance: road }).chances.atMode).toBeCloseTo(1 / 6, 6);
  expect(at({ decide: true, w: 0.1 }).stopping.decision.road).toBeGreaterThan(road);
});

test.each([
  [0, 1, 0.25, 0.5],
  [0, 0, 1, 1],
])('%i heads and %i tails give %f and %f', (heads, tails, paper, choquet) => {
  const { chances } = at({ model: 'coin', heads, tails });
  expect(chances.supProduct).toBeCloseTo(paper, 7);
  expect(chances.choquet).toBeCloseTo(choquet, 7);
});
