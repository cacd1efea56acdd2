import { expect, test } from 'vitest';
import { survey } from './landscape.ts';
import { constant, parabola, restrict } from './piecewise.ts';
import { trace } from './trace.ts';

const window = [-10, 10];
const possibility = (value) => Math.exp(-value);
const traced = (pieces, corners) =>
  trace(survey(restrict(pieces, window)), window, possibility, corners);

test('reaches the tip of a needle', () => {
  expect(traced([parabola(1.234567, 1e12)]).flat()).toContainEqual([1.234567, 1]);
});

test('stays within half a pixel of a smooth curve, on few points', () => {
  const [line] = traced([parabola(1, 0.5)]);
  const errors = line.slice(1).flatMap(([x, y], i) =>
    [0.25, 0.5, 0.75].map((share) => {
      const [x0, y0] = line[i];
      return Math.abs(y0 + share * (y - y0) - Math.exp(-0.5 * (x0 + share * (x - x0) - 1) ** 2));
    }),
  );
  expect(Math.max(...errors)).toBeLessThan(0.5 / 300);
  expect(line.length).toBeLessThan(120);
});

test('breaks at jumps, lies at 0 where no piece is, and includes the corners it is given', () => {
  expect(traced([constant(0, -1, 2)], [0.5])).toEqual([
    [
      [-10, 0],
      [-1, 0],
    ],
    [
      [-1, 1],
      [0.5, 1],
      [2, 1],
    ],
    [
      [2, 0],
      [10, 0],
    ],
  ]);
});
