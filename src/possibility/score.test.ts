import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { product, rescaled } from './fusion.ts';
import { balancing, possibilityOf, scoreOf } from './score.ts';

const hundredths = (min, max) => fc.integer({ min, max }).map((n) => n / 100);
const anyScore = fc.record({ bend: hundredths(-100, 100), k: hundredths(25, 300) });
const height = hundredths(5, 100);

test('the family runs from 1 − a, through −log a, to 1/a − 1', () => {
  expect([-1, 0, 1].map((bend) => scoreOf({ bend, k: 1 }, 0.25))).toEqual(
    [0.75, Math.log(4), 3].map((score) => expect.closeTo(score, 12)),
  );
});

test('a score can be undone, and misses additivity by bend × S(a) S(b) / k', async () => {
  await fc.assert(
    fc.property(anyScore, height, height, (score, a, b) => {
      const [ofA, ofB, ofBoth] = [a, b, a * b].map((x) => scoreOf(score, x));
      expect(possibilityOf(score, ofA)).toBeCloseTo(a, 10);
      expect(ofBoth - ofA - ofB).toBeCloseTo((score.bend * ofA * ofB) / score.k, 8);
    }),
    { seed: 1 },
  );
});

test.each([0.25, 1, 3])('with k = %d, only the logarithm balances at the posterior', (k) => {
  const [prior, evidence] = [
    [1, 0.5, 0.1],
    [0.2, 0.7, 1],
  ];
  const posterior = rescaled(product(prior, evidence)).map((each) => expect.closeTo(each, 12));
  expect(balancing({ bend: 0, k }, prior, evidence)).toEqual(posterior);
  expect(balancing({ bend: 0.1, k }, prior, evidence)).not.toEqual(posterior);
});
