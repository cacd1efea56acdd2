import { mean, pairs, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { diagonal } from '../../numerics/matrix.ts';
import { fillingOf, outlineOf, overlapOf, reachesOf, stretchesOf } from './ellipses.ts';

const disc = (x, radius = 1) => ({ centre: [x, 0], factor: diagonal([radius, radius]) });
const shoelace = (rim) => sum(pairs([...rim, rim[0]]), ([a, b]) => a[0] * b[1] - a[1] * b[0]) / 2;
const LENS = (2 * Math.PI) / 3 - Math.sqrt(3) / 2;

test('two unit discs, one apart, share a lens of the known area', () => {
  expect(shoelace(overlapOf(disc(0), disc(1)))).toBeCloseTo(LENS, 2);
  const inside = mean(reachesOf(disc(1), fillingOf(disc(0))), (reach) => Number(reach <= 1));
  expect(Math.abs(inside - LENS / Math.PI)).toBeLessThan(0.01);
});

test('distant discs share nothing, and a rim is not outside itself', () => {
  expect(overlapOf(disc(0), disc(3))).toEqual([]);
  expect(stretchesOf(outlineOf(disc(0)), disc(0), false)).toEqual([]);
});
