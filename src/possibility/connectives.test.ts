import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { beliefTree } from './connectives.ts';

const inner = fc.integer({ min: 1, max: 99 }).map((n) => n / 100);

test.each([
  ['product', 'sum', false, 0],
  ['product', 'sum', true, 0],
  ['product', 'maximum', false, 0],
  ['minimum', 'maximum', false, 0],
  ['minimum', 'sum', false, 1],
  ['minimum', 'maximum', true, -1],
  ['product', 'maximum', true, -1],
])(
  'with %s and %s, mirrored %s, a certainty less 1 has sign %i',
  async (and, or, mirrored, sign) => {
    await fc.assert(
      fc.property(inner, inner, inner, (lean, first, second) => {
        const excess = beliefTree({ and, or, mirrored }, lean, [first, second]).total - 1;
        expect(Math.abs(excess) < 1e-12 ? 0 : Math.sign(excess)).toBe(sign);
      }),
      { seed: 1 },
    );
  },
);

test('product and sum give the law of total probability', () => {
  const { second } = beliefTree({ and: 'product', or: 'sum', mirrored: false }, 0.3, [0.8, 0.1]);
  expect(second[0]).toBeCloseTo(0.3 * 0.8 + 0.7 * 0.1, 12);
});
