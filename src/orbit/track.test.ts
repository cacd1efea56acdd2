import { describe, expect, test } from 'vitest';
import { expectClose } from '../../reference/cases.ts';
import reference from '../../reference/tracking.json' with { type: 'json' };
import { simulatePasses } from './scenario.ts';
import { track } from './track.ts';

const metresApart = (a, b) => 1000 * Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
const reopenings = (steps) => steps.filter((step) => step.reopened).map((step) => step.t);

describe.each(['nominal', 'stress'])('on FilterPy’s %s run', (name) => {
  const { measurements, filterpy, truthAtLastMeasurement: truth } = reference[name];
  const run = (filter, options) =>
    track({
      filter,
      initialGuess: reference.x0,
      measurements: measurements.map(([t, station, range, rangeRate]) => ({
        t,
        station,
        range,
        rangeRate,
      })),
      ...options,
    });

  test('the UKF ends within 5 mm of FilterPy, with the same NIS along the way', () => {
    const steps = run('ukf');
    expect(metresApart(steps.at(-1).state, filterpy['alpha=1'].x)).toBeLessThan(0.005);
    expectClose(
      steps.map((step) => step.nis),
      filterpy['alpha=1'].nis,
      { abs: 0.01, rel: 1e-3 },
    );
  });

  // At the paper's α = 0.001 the end state is round-off: a change of 0.1% in α moves it by 20 cm.
  test('sigma points a hundred times closer end within 2 cm of the same state', () => {
    const { state } = run('ukf', { alpha: 0.01 }).at(-1);
    expect(metresApart(state, filterpy['alpha=1'].x)).toBeLessThan(0.02);
  });

  test.each(['espf', 'adaptive'])(
    '%s ends within 3 m of the truth, and reopens only under stress',
    (filter) => {
      const steps = run(filter);
      expect(metresApart(steps.at(-1).state, truth)).toBeLessThan(3);
      expect(reopenings(steps)).toHaveLength(name === 'stress' ? 1 : 0);
    },
  );
});

describe('on simulated passes', () => {
  const nominal = simulatePasses({ seed: 11 });
  const stressed = simulatePasses({ seed: 11, burn: 10, bias: 20 });

  test('a seed fixes the noise, and the stress starts after one day', () => {
    expect(simulatePasses({ seed: 11 })).toEqual(nominal);
    expect(simulatePasses({ seed: 12 }).initialGuess).not.toEqual(nominal.initialGuess);
    const firstDay = (passes) => passes.measurements.filter(({ t }) => t < 86_400);
    expect(firstDay(stressed)).toEqual(firstDay(nominal));
    expect(stressed.truth.map(({ t }) => t)).toEqual(stressed.measurements.map(({ t }) => t));
    expect(stressed.truth.at(-1).bias).toBe(20);
  });

  test('the nominal UKF is consistent: its NIS averages 2', () => {
    const steps = track({ filter: 'ukf', ...nominal });
    const mean = steps.reduce((sum, step) => sum + step.nis, 0) / steps.length;
    expect(Math.abs(mean - 2)).toBeLessThan(0.25);
  });

  test.each([{ filter: 'espf' }, { filter: 'adaptive' }, { filter: 'ukf', reopenAbove: 30 }])(
    '%o reopens at the first measurement after the burn, and finds the bias',
    (options) => {
      const steps = track({ ...options, ...stressed });
      expect(reopenings(steps)[0]).toBe(stressed.measurements.find(({ t }) => t > 86_400).t);
      expectClose(steps.at(-1).biases, [20, 0, 0], { abs: 3 });
    },
  );

  test.each(['espf', 'adaptive'])('%s reports a lost track as a result', (filter) => {
    const measurements = nominal.measurements
      .slice(0, 60)
      .map((measurement, i) =>
        i < 30 ? measurement : { ...measurement, range: 9e5, rangeRate: -90 },
      );
    const steps = track({ filter, initialGuess: nominal.initialGuess, measurements });
    expect(steps).toHaveLength(60);
    expect(steps[29].lost).toBeUndefined();
    expect(steps.at(-1).lost).toEqual(expect.any(String));
    expect(steps.flatMap((step) => step.state).every(Number.isFinite)).toBe(true);
  });

  test('refuses bad input, and names it', () => {
    const [first, second] = nominal.measurements;
    const using = (change) => () => track({ filter: 'ukf', ...nominal, ...change });
    expect(using({ filter: 'ekf' })).toThrow(/filter must be one of ukf, espf, adaptive/);
    expect(using({ measurements: [second, first] })).toThrow(/measurements\[1\].t/);
    expect(using({ measurements: [{ ...first, station: 3 }] })).toThrow(/station/);
    expect(() => simulatePasses({ seed: 0.5 })).toThrow(/seed must be a whole number/);
  });
});
