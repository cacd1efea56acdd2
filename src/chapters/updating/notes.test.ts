// Every number in the notes on the paper, from the state that the note's own link loads.
import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { nextOutcome } from '../../figures/prediction/chances.ts';
import { fitLine } from '../../possibility/regression.ts';
import { followerOf } from '../links.fixture.ts';
import numbers from './numbers.computed.ts';

const follow = followerOf('updating');

const printed = (heights) => `(${heights.join(',\u00a0')})`;

test('B3: a bound of ½ that no probability under the formula attains', async () => {
  expect((await follow('two models of three outcomes')).chances.supProduct).toBe(0.5);
  for (const event of ['13', '23']) expect(nextOutcome(event, 0.5).supProduct).toBe(0.5);
  // In tenths.
  const laws = range(11).flatMap((i) => range(11 - i).map((j) => [i, j, 10 - i - j]));
  expect(laws.filter(([a, b, c]) => a + c <= 5 && b + c <= 5)).toEqual([[5, 5, 0]]);
});

test('B3: the formula lies below the even mixture, and below Choquet for the coin', async () => {
  const evenMixture = sum([0.5, 1]) / 2;
  expect((await follow('“1 or 3”')).chances).toMatchObject({
    supProduct: 0.5,
    choquet: evenMixture,
  });
  expect(numbers.models).toEqual({ paper: '0.5', choquet: '0.75' });

  const { chances } = await follow('seven heads in ten');
  expect(chances.supProduct).toBeCloseTo(
    ((8 / 11) ** 8 * (3 / 11) ** 3) / (0.7 ** 7 * 0.3 ** 3),
    8,
  );
  expect(chances.choquet).toBeCloseTo(0.847, 3);
  expect(numbers.coin).toEqual({ paper: '0.714', choquet: '0.847' });
});

test('B4: the rescaled minimum depends on the order, and is not the classical rule', async () => {
  const { beliefs, reversed } = await follow('depends on the order');
  const classical = (await follow('lifts only the top value')).beliefs[2];
  expect([beliefs[2], reversed, classical]).toEqual([
    [0.4, 1, 0.3],
    [0.4, 1, 0.4],
    [0.2, 1, 0.2],
  ]);
  expect(Object.values(numbers.order)).toEqual([beliefs[2], reversed, classical].map(printed));
});

test.each([
  ['one dimension', 1, 98.6],
  ['two', 2, 95],
  ['three', 3, 88.8],
  ['seven', 7, 45.9],
  ['ten tosses of a coin', 'coin', 36],
])('B5: the coverage for %s', async (phrase, key, percentage) => {
  const { exactRawCoverage, raw, runs } = await follow(phrase);
  const share = percentage / 100;
  expect(exactRawCoverage).toBeCloseTo(share, key === 'coin' ? 2 : 3);
  expect(Number.parseFloat(numbers.coverage[key])).toBeCloseTo(100 * exactRawCoverage, 1);
  expect(Math.abs(raw.coverage - share)).toBeLessThan(3 * Math.sqrt((share * (1 - share)) / runs));
});

test('B6: disjoint supports give c = 0', async () => {
  expect(await follow('see it land tails')).toMatchObject({ logC: -Infinity, modeSet: [] });
});

test('B6: the two constants differ by w times the least loss', async () => {
  const { logC, rawLogC, points, prior, posterior } = await follow('these five points');
  const mode = posterior.mean;
  const lossAtMode = sum(points, ([x, y]) => (y - mode * x) ** 2);
  expect(rawLogC).toBeCloseTo(-((mode - 0.5) ** 2) / (2 * 0.8 ** 2) - lossAtMode, 12);
  expect(logC).toBeCloseTo(-0.949, 3);
  expect(numbers.logC).toEqual({ raw: '−1.374', shifted: '−0.949' });
  expect(fitLine(points, prior, 2).rawLogC).toBeLessThan(rawLogC);
});
