import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundary, crossing } from './search.ts';

// None of these falls between neighbouring doubles, so there is one right answer.
const RISING = {
  line: (x) => 3 * x,
  cube: (x) => x * x * x,
  kink: (x) => Math.max(x, 1e6 * x),
  stairs: Math.floor,
  wall: (x) => (x > 1 ? Infinity : x),
};

test.each(Object.entries(RISING))(
  'crossing finds the very double that bisection does: %s',
  async (_, f) => {
    const within = (min, max) => fc.double({ min, max, noNaN: true });
    await fc.assert(
      fc.property(within(-9, -4), within(4, 9), within(-3, 3), (low, high, level) => {
        for (const [holds, inside, outside] of [
          [(y) => y <= level, low, high],
          [(y) => y >= level, high, low],
        ]) {
          const bisected = boundary((x) => holds(f(x)), inside, outside);
          expect(crossing(f, level, holds, inside, outside) + 0).toBe(bisected + 0);
        }
      }),
      { seed: 5, numRuns: 200 },
    );
  },
);

test('crossing needs under half the calls of bisection for a smooth function', () => {
  let calls = 0;
  function square(x) {
    calls++;
    return x * x;
  }
  expect(crossing(square, 2, (y) => y <= 2, 0.5, 4)).toBeCloseTo(Math.SQRT2, 15);
  expect(calls).toBeLessThan(26);
});
