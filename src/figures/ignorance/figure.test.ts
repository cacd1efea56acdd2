import { expect, test } from 'vitest';
import { createStages } from '../core/stages.ts';
import { compute } from './compute.ts';
import { answer, describe as sentenceFor } from './describe.ts';

const bet = (price, heads = 0, tails = 0) => compute({ price, heads, tails }, createStages());

test('one probability is the same for both coins, and their necessities differ', () => {
  const { fair, unknown } = bet(0.4);
  expect([fair.probabilityOfHeads, unknown.probabilityOfHeads]).toEqual([0.5, 0.5]);
  expect(fair.verdict).toMatchObject({ necessity: 1, possibility: 1 });
  expect(unknown.verdict).toMatchObject({ necessity: 0, possibility: 1 });
});

test('the fair coin is worth any price up to a half, and no more', () => {
  expect([0.5, 0.51].map((price) => answer(bet(price).fair.verdict))).toEqual([
    'certainly yes',
    'certainly no',
  ]);
});

test('each pair of a head and a tail multiplies the doubt by 4θ(1 − θ)', () => {
  expect(bet(0.25, 5, 5).unknown.verdict.necessity).toBeCloseTo(1 - 0.75 ** 5, 12);
  expect(bet(0.75, 5, 5).unknown.verdict.possibility).toBeCloseTo(0.75 ** 5, 12);
});

test('no run of tosses is reported as certainty', () => {
  expect(sentenceFor(bet(0.05, 100, 0), { price: 0.05 })).toContain(
    'almost certainly yes, with necessity > 0.999',
  );
});
