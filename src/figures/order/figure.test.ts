import { expect, test } from 'vitest';
import { heightAt } from '../../possibility/polyline.ts';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import figure from './figure.ts';

const resultOf = (change) => figure.compute({ ...defaultsOf(figure), ...change }, createStages());

test('the presets show the three relations', () => {
  const { Inside, Around, Crossing } = figure.presets;
  expect([Inside, Around, Crossing].map((preset) => resultOf(preset).relation)).toEqual([
    'more',
    'less',
    'incomparable',
  ]);
});

test('shared feet are a touch, until a low power bulges out beside them', () => {
  const shared = { peak: 2.3, spread: 1.1, top: [1.5, 3.1], ramp: 0.3 };
  expect([1, 0.5].map((w) => resultOf({ ...shared, w }).relation)).toEqual([
    'more',
    'incomparable',
  ]);
});

test.each([0, 0.3, 1])('the shares %d and the rest fuse back to f', (share) => {
  const { f, product } = resultOf({ view: 'split', share });
  expect(product.length).toBeGreaterThan(0);
  for (const [x, height] of product) expect(height).toBeCloseTo(heightAt(f, x), 12);
});
