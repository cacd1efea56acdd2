import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { reachesOf } from '../shared/ellipses.ts';
import { compute } from './compute.ts';
import { parameters } from './parameters.ts';

const at = (change) => compute({ ...defaultsOf({ parameters }), ...change }, createStages());
const GRIDS = Object.keys(parameters.grid.options);

test.each(GRIDS)('with no bend, the sigma points and grid %s recover the set', (grid) => {
  const { ukf, espf, image, escaped } = at({ bend: 0, turn: 20, grid });
  for (const { ellipse } of [ukf, espf])
    for (const reach of reachesOf(ellipse, image)) expect(reach).toBeCloseTo(1, 3);
  expect(escaped).toEqual([]);
});

test('the MVEE holds every point drawn, and the table counts them', async () => {
  const bends = fc.double({ min: -0.8, max: 0.8, noNaN: true });
  const turns = fc.integer({ min: -180, max: 180 });
  await fc.assert(
    fc.property(bends, turns, fc.constantFrom(...GRIDS), (bend, turn, grid) => {
      const { espf, counts } = at({ bend, turn, grid, n: 2 });
      expect(Math.max(...reachesOf(espf.ellipse, espf.moved))).toBeCloseTo(1, 9);
      expect(espf.moved).toHaveLength(counts[grid]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the share held agrees with a count over the image’s own area', () => {
  const { espf } = at({});
  const [k, a, b] = ['bend', 'thickness', 'length'].map((name) => parameters[name].default);
  const inImage = [];
  for (let x = -2; x < 1; x += 0.02) {
    for (let y = -3; y < 3; y += 0.02) {
      // Undo the bend, in polar coordinates about the arc's centre.
      const [across, along] = [Math.hypot(x + 1 / k, y) - 1 / k, Math.atan2(y, x + 1 / k) / k];
      if (Math.hypot(across / a, along / b) <= 1) inImage.push([x, y]);
    }
  }
  const held = reachesOf(espf.ellipse, inImage).filter((reach) => reach <= 1);
  expect(Math.abs(espf.held - held.length / inImage.length)).toBeLessThan(0.015);
});
