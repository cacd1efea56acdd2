import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import {
  apply,
  diagonal,
  gram,
  squaredLengths,
  transpose,
  triangularise,
  zeros,
} from '../numerics/matrix.ts';
import { normalDraws } from '../numerics/random.ts';
import { logDetShape, minkowskiBound, toUnits } from './ellipsoid.ts';
import { conflictOf, enclose, slabOf } from './enclose.ts';
import { mvee } from './mvee.ts';
import { smolyakPattern } from './smolyak.ts';

const farthest = (ellipsoid, points) =>
  Math.max(...squaredLengths(toUnits(ellipsoid, transpose(points))));

function forAnyDimension(holds) {
  const check = (n, seed) => {
    const draw = normalDraws(seed);
    const random = (rows, columns) => zeros(rows).map(() => zeros(columns).map(draw));
    const onSphere = (size) => random(200, size).map((u) => u.map((x) => x / Math.hypot(...u)));
    holds({ n, random, onSphere });
  };
  return fc.assert(fc.property(fc.integer({ min: 2, max: 7 }), fc.nat(), check), {
    seed: 3,
    numRuns: 60,
  });
}

test.each(casesOf('mvee'))('matches the reference case $id', (reference) => {
  const least = mvee(transpose(reference.inputs.points), 1e-12);
  expectCase(
    { center: least.centre, shape: gram(least.factor), logDetShape: logDetShape(least) },
    reference,
  );
});

test('the MVEE holds every point, and touches one', () =>
  forAnyDimension(({ n, random }) => {
    const points = random(40, n);
    expect(farthest(mvee(transpose(points), 1e-2), points)).toBeCloseTo(1, 9);
  }));

test('the Minkowski bound holds the sum of any two boundary points', () =>
  forAnyDimension(({ n, random, onSphere }) => {
    const [first, second] = [triangularise(random(n, n + 2)), random(n, 2)];
    const others = onSphere(2);
    const sums = onSphere(n).map((u, k) =>
      apply(first, u).map((x, i) => x + apply(second, others[k])[i]),
    );
    expect(
      farthest({ centre: zeros(n), factor: minkowskiBound(first, second) }, sums),
    ).toBeLessThan(1 + 1e-9);
  }));

test('enclosing keeps every state that a linear measurement leaves', () =>
  forAnyDimension(({ n, random, onSphere }) => {
    const h = random(2, n);
    const points = onSphere(n).flatMap((u) => [u, u.map((x) => x / 2)]);
    const e = apply(h, points[1]).map((y) => y + 0.5);
    const survivors = points.filter((u) => Math.hypot(...apply(h, u).map((y, k) => y - e[k])) <= 1);
    const ball = { centre: zeros(n), factor: diagonal(zeros(n).fill(1)) };
    expect(conflictOf(slabOf(h, e))).toBeLessThan(1);
    expect(farthest(enclose(ball, slabOf(h, e)), survivors)).toBeLessThan(1 + 1e-9);
  }));

test('conflict begins where the slab leaves the ball', () => {
  expect(conflictOf(slabOf([[3, 0]], [3.99]))).toBeLessThan(1);
  expect(conflictOf(slabOf([[3, 0]], [4.01]))).toBeGreaterThan(1);
});

test('level 3 has 2n² + 1 distinct points in the unit ball', () => {
  const { units } = smolyakPattern(7);
  expect(new Set(transpose(units).map(String)).size).toBe(99);
  expect(Math.max(...squaredLengths(units))).toBeCloseTo(1, 12);
});
