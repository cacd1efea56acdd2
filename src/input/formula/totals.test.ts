import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { total, totalOfLogs } from './totals.ts';

const plainly = (values) => values.reduce((sum, value) => sum + value, 0);

test('both totals match a plain sum, and ignore the padding', async () => {
  const cell = fc.oneof(fc.double({ min: 0, max: 9 }), fc.constantFrom(0, -2, 1e-200, 1e200));
  await fc.assert(
    fc.property(fc.array(cell, { maxLength: 13 }), (values) => {
      const cells = Float64Array.from([...values, Number.NaN, Number.NaN, Number.NaN]);
      for (const [got, wanted] of [
        [total(cells, values.length), plainly(values)],
        [totalOfLogs(cells, values.length), plainly(values.map(Math.log))],
      ]) {
        if (Number.isFinite(wanted))
          expect(Math.abs(got - wanted)).toBeLessThan(1e-11 * (1 + Math.abs(wanted)));
        else expect(got).toBe(wanted);
      }
    }),
    { seed: 4, numRuns: 500 },
  );
});
