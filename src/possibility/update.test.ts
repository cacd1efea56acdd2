import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { casesOf, expectCase, expectClose } from '../../reference/cases.ts';
import { add, constant, rescale } from '../numerics/piecewise.ts';
import { additivePosterior } from './additive.ts';
import { priorInformation } from './priors.ts';
import { posterior, update, weighEvidence } from './update.ts';

test.each(casesOf('posterior'))('matches the reference case $id', (entry) => {
  const { modeSet, logC, cut } = posterior(entry.inputs);
  const alphaCuts = entry.expected.alphaCuts.map(({ alpha }) => ({ alpha, intervals: cut(alpha) }));
  expectCase({ modeSet, logC, alphaCuts }, entry);
});

const domain = [-10, 10];
const vacuous = { type: 'vacuous' };
const solve = (loss, rest = {}) => posterior({ prior: vacuous, loss, w: 1, domain, ...rest });

describe('where a grid fails', () => {
  test('w = 0 returns the prior, even where the loss is infinite', () => {
    const prior = { type: 'trapezoid', corners: [0, 0, 0.5, 1] };
    const result = solve({ type: 'binomial', n: 4, successes: 2 }, { prior, w: 0 });
    expect(result.modeSet).toEqual([[0, 0.5]]);
    expect([result.at(0), result.at(0.75), result.logC]).toEqual([1, 0.5, 0]);
  });

  test('the 0–1 loss has flat tops, and its cuts end at its jumps', () => {
    const result = solve({ type: 'zero-one', tolerance: 1, data: [0, 1, 5] });
    expect(result.modeSet).toEqual([[0, 1]]);
    expect(result.cut(0.3)).toEqual([
      [-1, 2],
      [4, 6],
    ]);
  });

  test('two windows that meet in decimals leave a mode of one point', () => {
    const { modeSet } = solve({ type: 'zero-one', tolerance: 0.35, data: [0.1, 0.8] });
    expect(0.1 + 0.35).not.toBe(0.8 - 0.35);
    expectClose(modeSet, [[0.45, 0.45]], { abs: 1e-15 });
  });

  test('Huber’s loss is flat between two distant data', () => {
    expectClose(solve({ type: 'huber', delta: 1, data: [-4, 5] }).modeSet, [[-3, 4]], {
      abs: 1e-14,
    });
  });

  test('an outlier at 1e15 costs a robust loss no digits', () => {
    const withOutlier = (far) => solve({ type: 'huber', delta: 1, data: [-far, 0.8, 1.1, 1.6] });
    expectClose(withOutlier(1e15).cut(0.5), withOutlier(100).cut(0.5), { abs: 1e-13 });
  });

  test('data beyond the domain put the mode on its boundary', () => {
    expect(solve({ type: 'squared', data: [40] }).modeSet).toEqual([[10, 10]]);
  });

  test('a peak that is flat to fourth order is one peak', () => {
    expectClose(
      solve({ type: 'cauchy', scale: 1, data: [-1, 1] }).cut(0.5),
      [[-Math.SQRT2, Math.SQRT2]],
      { abs: 1e-12 },
    );
  });

  test('every one of 200 needles is found', () => {
    const data = Array.from({ length: 200 }, (_, i) => -9 + i * 0.09);
    const { landscape } = weighEvidence({ type: 'cauchy', scale: 1e-6, data }, domain);
    expect(landscape).toHaveLength(400);
  });

  test('total conflict is a result', () => {
    const prior = { type: 'trapezoid', corners: [0, 0, 0, 0] };
    const result = solve({ type: 'binomial', n: 10, successes: 7 }, { prior });
    expect(result.logC).toBe(-Infinity);
    expect([result.modeSet, result.cut(0.5), result.at(0)]).toEqual([[], [], 0]);
  });
});

test.each([
  [{ w: -1 }, /w must be a number from 0/],
  [{ w: '2' }, /but is "2"/],
  [{ domain: [1, 0] }, /domain must run from low to high/],
  [{ prior: { type: 'flat' } }, /prior.type must be one of gaussian/],
  [{ prior: { type: 'gaussian', mean: 0, sd: 0 } }, /prior.sd/],
  [{ prior: { type: 'trapezoid', corners: [0, 2, 1, 3] } }, /rising order/],
  [{ loss: { type: 'squared', data: [1, Number.NaN] } }, /loss.data\[1\].*NaN/],
  [{ loss: { type: 'squared', data: new Float64Array(1_000_001) } }, /0 to 1000000/],
  [{ loss: { type: 'binomial', n: 3, successes: 4 } }, /loss.successes/],
])('refuses bad input %#, and names it', (change, message) => {
  expect(() => solve({ type: 'squared', data: [1] }, change)).toThrow(message);
});

test('additive Bayes gives the normal density and its 68.27%, for a needle too', () => {
  for (const sigma of [1, 1e-6]) {
    const evidence = weighEvidence({ type: 'normal', sigma, data: [0.123] }, domain);
    const result = update(priorInformation(vacuous), evidence, 1);
    const { peakDensity, probabilityOf } = additivePosterior(result);
    expectClose(peakDensity * sigma, 1 / Math.sqrt(2 * Math.PI), { rel: 1e-7 });
    expectClose(probabilityOf(result.cut(Math.exp(-0.5))), 0.682689492137, { rel: 1e-7 });
  }
});

describe('for any prior, loss and strength', () => {
  const position = fc.integer({ min: -800, max: 800 }).map((n) => n / 100);
  const scale = fc.integer({ min: 5, max: 400 }).map((n) => n / 100);
  const strength = fc.integer({ min: -60, max: 60 }).map((n) => 10 ** (n / 10));
  const data = fc.array(position, { minLength: 1, maxLength: 8 });
  const priors = fc.oneof(
    fc.constant(vacuous),
    fc.record({ type: fc.constant('gaussian'), mean: position, sd: scale }),
    fc.record({
      type: fc.constant('trapezoid'),
      corners: fc.tuple(position, position, position, position).map((c) => c.sort((a, b) => a - b)),
    }),
    fc.record({
      type: fc.constant('two-peaked'),
      means: fc.tuple(position, position),
      sd: scale,
      height: fc.constantFrom(1, 0.5, 0.01),
    }),
  );
  const losses = fc
    .tuple(
      fc.constantFrom('squared', 'absolute', 'huber', 'zero-one', 'normal', 'cauchy'),
      scale,
      data,
    )
    .map(([type, s, data]) => ({ type, data, delta: s, tolerance: s, sigma: s, scale: s }));
  const problems = fc.record({
    prior: priors,
    loss: losses,
    w: strength,
    domain: fc.constant(domain),
  });
  const forAll = (...args) => fc.assert(fc.property(...args), { seed: 20270104, numRuns: 300 });

  // The definitions, written out with none of the solver's devices.
  const bell = (t, mean, sd) => (t - mean) ** 2 / (2 * sd * sd);
  const ramp = (rise, run) => (run === 0 ? Number(rise >= 0) : Math.max(0, rise / run));
  const plainPrior = (p, t) =>
    ({
      vacuous: () => 0,
      gaussian: () => bell(t, p.mean, p.sd),
      trapezoid: ([a, b, c, d] = p.corners) =>
        -Math.log(Math.min(1, ramp(t - a, b - a), ramp(d - t, d - c))),
      'two-peaked': () =>
        Math.min(bell(t, p.means[0], p.sd), bell(t, p.means[1], p.sd) - Math.log(p.height)),
    })[p.type]();
  const plainLoss = ({ type, data, scale: s }, t) =>
    data
      .map((y) => Math.abs(y - t))
      .map(
        (r) =>
          ({
            squared: r * r,
            absolute: r,
            huber: r <= s ? (r * r) / 2 : s * (r - s / 2),
            'zero-one': Number(r > s + 1e-12),
            normal: bell(r, 0, s) + Math.log(s * Math.sqrt(2 * Math.PI)),
            cauchy: Math.log(Math.PI * s * (1 + (r / s) ** 2)),
          })[type],
      )
      .reduce((a, b) => a + b);
  const grid = Array.from({ length: 200 }, (_, i) => -9.9876 + i * 0.1);
  const holds = (set, t) => set.some(([from, to]) => from <= t && t <= to);

  test('the supremum is 1, at the mode, and the curve follows the definition', () =>
    forAll(problems, (problem) => {
      const { prior, loss, w } = problem;
      const result = posterior(problem);
      const cost = (t) => plainPrior(prior, t) + w * plainLoss(loss, t);
      const least = cost(result.modeSet[0][0]);
      const slack = 1e-9 + 1e-13 * Math.abs(least);
      for (const end of result.modeSet.flat())
        expectClose(result.at(end), 1, { abs: slack + 1e-7 });
      const misfit = grid.map((t) => Math.abs(result.at(t) - Math.exp(least - cost(t))));
      expect(Math.max(...misfit)).toBeLessThan(slack + 1e-7);
    }));

  test('cuts are nested, and hold just the points at or above their level', () =>
    forAll(problems, (problem) => {
      const result = posterior(problem);
      const levels = [0, 0.001, 0.15, 0.6, 0.99, 1];
      const cuts = levels.map(result.cut);
      for (let i = 1; i < levels.length; i++) {
        for (const [from, to] of cuts[i]) {
          expect(cuts[i - 1].some(([a, b]) => a <= from && to <= b)).toBe(true);
        }
        const clear = grid.filter((t) => Math.abs(result.at(t) - levels[i]) > 1e-9);
        expect(clear.filter((t) => holds(cuts[i], t) !== result.at(t) > levels[i])).toEqual([]);
      }
    }));

  test('updating twice equals updating once on all the data (A2.1)', () =>
    forAll(problems, data, ({ prior, loss, w: strong }, more) => {
      const w = Math.min(strong, 100);
      const first = weighEvidence(loss, domain);
      const { logC } = update(priorInformation(prior), first, w);
      const product = add(priorInformation(prior), rescale(first.loss, w, first.least));
      const twice = update(
        rescale(product, 1, -logC),
        weighEvidence({ ...loss, data: more }, domain),
        w,
      );
      const once = posterior({
        prior,
        loss: { ...loss, data: [...loss.data, ...more] },
        w,
        domain,
      });
      expectClose(grid.map(twice.at), grid.map(once.at), { abs: 1e-7 });
    }));

  test('adding a constant to the loss changes nothing (A2.5)', () =>
    forAll(problems, position, ({ prior, loss, w }, shift) => {
      const evidence = weighEvidence(loss, domain);
      const shifted = {
        ...evidence,
        loss: add(evidence.loss, [constant(shift)]),
        least: evidence.least + shift,
      };
      const [before, after] = [evidence, shifted].map((e) => update(priorInformation(prior), e, w));
      expectClose(after.logC, before.logC, { abs: 1e-7, rel: 1e-12 });
      expectClose(grid.map(after.at), grid.map(before.at), { abs: 1e-6 });
    }));

  test('moving data, prior and domain together moves the posterior with them', () =>
    forAll(losses, position, strength, (loss, mean, w) => {
      const movedBy = (step) =>
        posterior({
          prior: { type: 'gaussian', mean: mean + step, sd: 2 },
          loss: { ...loss, data: loss.data.map((y) => y + step) },
          w,
          domain: domain.map((end) => end + step),
        });
      const moved = movedBy(64)
        .cut(0.37)
        .map((ends) => ends.map((end) => end - 64));
      expectClose(moved, movedBy(0).cut(0.37), { abs: 1e-6 });
    }));
});
