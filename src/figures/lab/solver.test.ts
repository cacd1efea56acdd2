import { mean, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fit as fitted } from '../../input/analysis/fit.ts';
import { Unreadable } from '../../input/numbers.ts';
import { normalDraws } from '../../numerics/random.ts';
import { posterior } from '../../possibility/update.ts';
import { DISTANCES, SPEEDS } from '../regression/stopping-distances.ts';

const fitOf = (xs, ys, rest) =>
  fitted({
    columns: [
      { name: 'speed', values: xs },
      { name: 'dist', values: ys },
    ],
    x: 'speed',
    y: 'dist',
    ...rest,
  });
const cars = (rest) => fitOf(SPEEDS, DISTANCES, rest);

function normalEquations(xs, ys) {
  const [mx, my] = [mean(xs), mean(ys)];
  const sxx = sum(xs, (x) => (x - mx) ** 2);
  const b = sum(xs, (x, i) => (x - mx) * (ys[i] - my)) / sxx;
  return { modes: [my - b * mx, b], variances: [1 / xs.length + mx ** 2 / sxx, 1 / sxx] };
}

test('the stopping distances give the least-squares slope through the origin', () => {
  expect(cars({ model: 'slope', loss: 'squared' }).unknowns[0].mode).toBeCloseTo(2.90913214394, 10);
});

describe('a line matches the normal equations', () => {
  const noise = normalDraws(1);
  const line = (count, shift, scale) => {
    const xs = range(count).map((i) => shift + i / count);
    return [xs, xs.map((x) => scale * (2 + 3 * (x - shift) + noise())), scale];
  };
  test.each([
    ['on the stopping distances', SPEEDS, DISTANCES, 15],
    // So far from the origin, cancellation in a + b x costs two digits.
    ['against years', ...line(40, 2000, 1), 5],
    ['in tiny units', ...line(40, 0, 1e-9)],
    ['in huge units', ...line(40, 0, 1e9)],
    ['on rows that are condensed', ...line(3000, 0, 1)],
    ['on rows that the search samples', ...line(3000, 0, 1), 7, '|y − f| * |y − f| / (2 σ^2)'],
  ])(
    '%s, in its mode, its cuts and generalised Bayes',
    (_, xs, ys, sigma, digits = 7, loss = 'normal') => {
      const { unknowns } = fitOf(xs, ys, { model: 'line', loss, sliders: { sigma } });
      const { modes, variances } = normalEquations(xs, ys);
      unknowns.forEach(({ mode, cut, additive }, i) => {
        const inSds = (value) => (value - modes[i]) / (sigma * Math.sqrt(variances[i]));
        expect(inSds(mode)).toBeCloseTo(0, digits);
        expect(cut.flat().map(inSds)).toEqual(
          [-1, 1].map((side) => expect.closeTo(side * Math.sqrt(-2 * Math.log(0.15)), 6)),
        );
        expect(inSds(additive.interval[1])).toBeCloseTo(1.96, 2);
      });
    },
  );
});

describe('a typed loss gives the built-in result', () => {
  const data = [-0.4, 0.5, 0.9, 1.2, 2.2, 6.5, 6.8];
  test.each([
    ['(y - θ)**2', { type: 'squared', data }],
    ['|y − θ|', { type: 'absolute', data }],
    ['if(|y-f| <= 0.8, (y-f)^2/2, 0.8*(|y-f| - 0.4))', { type: 'huber', data, delta: 0.8 }],
    ['|y − f| > 0.6', { type: 'zero-one', data, tolerance: 0.6 }],
    ['(y − f)² / (2 × 1.5²)', { type: 'normal', data, sigma: 1.5 }],
    ['ln(1 + ((y - f) / 0.3)^2)', { type: 'cauchy', data, scale: 0.3 }],
    ['bernoulli', { type: 'binomial', n: 7, successes: 5 }, [1, 1, 0, 1, 1, 0, 1], [0, 1]],
  ])('%s', (typed, loss, values = data, domain = [-20, 20]) => {
    const prior = { type: 'gaussian', mean: 0.8, sd: 2 };
    const exact = posterior({ prior, loss, w: 0.7, domain });
    const { unknowns, logC } = fitted({
      columns: [{ name: 'v', values }],
      y: 'v',
      model: 'location',
      loss: typed,
      prior: 'gaussian',
      sliders: { m_theta: 0.8, s_theta: 2 },
      w: 0.7,
    });
    const near = (set) => set.map((ends) => ends.map((end) => expect.closeTo(end, 6)));
    expect(unknowns[0].modeSet).toEqual(near(exact.modeSet));
    expect(unknowns[0].cut).toEqual(near(exact.cut(0.15)));
    expect(logC).toBeCloseTo(exact.logC, 8);
  });
});

test('a Poisson rate has the mean as its mode, and a gamma law under generalised Bayes', () => {
  const counts = [3, 0, 4, 1];
  const [rate] = fitOf(counts, counts, { model: 'rate', loss: 'poisson' }).unknowns;
  expect(rate.mode).toBeCloseTo(2, 9);
  expect(rate.additive.mean).toBeCloseTo(9 / 4, 2);
});

test('a logistic fit solves its score equations', () => {
  const xs = range(12);
  const ys = [0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1];
  const [a, b] = fitOf(xs, ys, { model: 'logistic', loss: 'bernoulli' }).unknowns;
  const misses = xs.map((x, i) => ys[i] - 1 / (1 + Math.exp(-a.mode - b.mode * x)));
  expect([sum(misses), sum(misses, (miss, i) => miss * xs[i])]).toEqual([
    expect.closeTo(0, 7),
    expect.closeTo(0, 7),
  ]);
});

test('rows that lack a number are counted and left out', () => {
  const { rows, unknowns } = fitOf([1, 2, Number.NaN, 4], [2, 4, 5, Number.NaN], {
    model: 'slope',
    loss: 'squared',
  });
  expect([rows, unknowns[0].mode]).toEqual([{ used: 2, incomplete: 2 }, expect.closeTo(2, 9)]);
});

test('a prior that excludes all that the loss allows is total conflict', () => {
  const rest = { model: 'rate', loss: 'poisson', prior: 'λ < -1', possibility: true };
  expect(cars(rest)).toMatchObject({ unknowns: [], logC: -Infinity });
});

test.each([
  [{ loss: '-(y - f)^2' }, 'falls without end'],
  [{ loss: 'sqrt(-1 - f^2)' }, 'no finite value'],
  [{ loss: 'y^2' }, 'does not depend on θ'],
  [{ model: 'x' }, 'no unknown'],
  [{ model: 'θ "weight"' }, 'no column “weight”'],
  [{ prior: 'θ x' }, 'comes before the data'],
])('%j is refused in words', (change, words) => {
  expect(() => cars({ model: 'slope', loss: 'squared', ...change })).toThrow(words);
});

test('any formulas end in a result with no NaN, or in a message', async () => {
  const formula = (...leaves) =>
    fc.letrec((tie) => ({
      term: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...leaves, '0', '2'),
        fc
          .tuple(tie('term'), fc.constantFrom(...'+-*/^<'), tie('term'))
          .map((p) => `(${p.join('')})`),
        fc
          .tuple(fc.constantFrom('exp', 'log', 'sin', 'abs', 'floor', 'tan'), tie('term'))
          .map(([f, a]) => `${f}(${a})`),
      ),
    })).term;
  const model = fc
    .tuple(formula('a', 'x'), formula('b', 'x', 'a'))
    .map((p) => `a * ${p.join(' + ')}`);
  const loss = fc.oneof(
    fc.constantFrom('normal', 'absolute', 'poisson', 'zero-one'),
    formula('(y-f)', 'f'),
  );
  await fc.assert(
    fc.property(model, loss, fc.constantFrom('vacuous', 'laplace'), (...parts) => {
      const [f, ell, prior] = parts;
      try {
        const result = fitOf([0, 1, 2, 5], [1, 0, 3, 4], { model: f, loss: ell, prior });
        JSON.stringify(result, (key, value) => {
          if (Number.isNaN(value)) throw new Error(`${key} is NaN`);
          return value;
        });
      } catch (error) {
        expect(error).toBeInstanceOf(Unreadable);
      }
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});
