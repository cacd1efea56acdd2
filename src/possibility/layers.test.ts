import { range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf, expectCase, expectClose } from '../../reference/cases.ts';
import { choquet } from './choquet.ts';
import { expectations, IDENTITY } from './expectation.ts';
import { gambleOn, stack, sugeno, tailsOf } from './layers.ts';
import { heightAt, throughHeights } from './polyline.ts';

const finite = (possibilities, payoffs) => ({
  xs: range(payoffs.length),
  possibilities,
  payoffs,
  joined: false,
});

test.each(casesOf('integral-discrete'))('matches the reference case $id', (entry) => {
  const { pi, f } = entry.inputs;
  const tails = tailsOf(finite(pi, f));
  const events = range(2 ** pi.length).map((bits) => pi.map((_, i) => (bits >> i) & 1));
  const gaps = events.map((event) => choquet(pi, event)).map(({ lower, upper }) => upper - lower);
  const got = { sugenoUpper: sugeno(tails.upper), sugenoLower: sugeno(tails.lower) };
  expectCase({ ...got, ...choquet(pi, f), wTV: Math.max(...gaps) }, entry);
});

const PAYOFFS = {
  x: IDENTITY,
  'x^2': { at: (x) => x * x, antiderivative: (x) => x ** 3 / 3, turningPoints: [0] },
  '4 x (1 - x)': {
    at: (x) => 4 * x * (1 - x),
    antiderivative: (x) => 2 * x * x - (4 * x ** 3) / 3,
    turningPoints: [0.5],
  },
};

const NESTS = {
  // A Gaussian's cut at level 0 is the whole line, so the levels stop short of it.
  gaussian: ({ mean, sd }) => ({
    levels: range(-12, 1).map((power) => 10 ** power),
    cut: (alpha) => [-1, 1].map((side) => mean + side * sd * Math.sqrt(-2 * Math.log(alpha))),
  }),
  trapezoid: ({ corners: [a, b, c, d] }) => ({
    levels: [0, 1],
    cut: (alpha) => [a + alpha * (b - a), d - alpha * (d - c)],
  }),
};

test.each(casesOf('integral-continuous'))('matches the reference case $id', (entry) => {
  const { pi, f } = entry.inputs;
  const got = expectations(NESTS[pi.type](pi), PAYOFFS[f]);
  if (pi.corners) {
    const line = pi.corners.map((x, i) => [x, i % 3 ? 1 : 0]);
    const payoff = range(2001).map((i) => [i / 2000, PAYOFFS[f].at(i / 2000)]);
    got.sugenoUpper = sugeno(tailsOf(gambleOn(line, payoff)).upper);
  }
  expectCase(got, entry);
});

const heights = fc.array(
  fc.integer({ min: 0, max: 10 }).map((n) => n / 10),
  { minLength: 2, maxLength: 6 },
);
const integralsOf = (gamble) =>
  Object.fromEntries(
    Object.entries(tailsOf(gamble)).map(([name, tail]) => [name, stack(tail, gamble.payoffs)]),
  );
const byCuts = (pi, f) => ({
  ...choquet(pi, f),
  lebesgue: sum(f, (payoff, i) => payoff * pi[i]) / sum(pi),
});

test('on a finite set, layers of the payoff add up to the same as cuts of π', async () => {
  const agrees = (some, payoffs) => {
    const pi = payoffs.map((_, i) => (i === 1 ? 1 : some[i % some.length]));
    expectClose(integralsOf(finite(pi, payoffs)), byCuts(pi, payoffs), { abs: 1e-9 });
  };
  await fc.assert(fc.property(heights, heights, agrees), { seed: 1, numRuns: 100 });
});

test('on a line, they agree with the cuts of a fine grid', async () => {
  const agrees = (some, payoffs) => {
    const lines = [some.with(1, 1), payoffs].map((each) => throughHeights(each, [0, 1]));
    const grids = lines.map((line) => range(1201).map((i) => heightAt(line, i / 1200)));
    expectClose(integralsOf(gambleOn(...lines)), byCuts(...grids), { abs: 4e-3 });
  };
  await fc.assert(fc.property(heights, heights, agrees), { seed: 2, numRuns: 40 });
});

test('a state that pays exactly t belongs to the layer at t', () => {
  const tails = tailsOf(finite([1, 0.4], [0.5, 0.2]));
  expect([tails.upper(0.5), tails.lower(0.5)]).toEqual([1, 0.6]);
});
