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

  test('solving again holds an along-track burn that the recursion alone loses', () => {
    const passes = simulatePasses({ seed: 11, burn: 10, direction: 'in-track' });
    expect(track({ filter: 'espf', resolve: false, ...passes }).at(-1).lost).toMatch(/grew past/);
    const { state, lost } = track({ filter: 'espf', ...passes }).at(-1);
    expect(lost).toBeUndefined();
    expect(metresApart(state, passes.truth.at(-1).state)).toBeLessThan(5);
  });

  test('the audit finds a 5 m bias that step 4 absorbs, and leaves a quiet run alone', () => {
    const passes = simulatePasses({ seed: 11, bias: 5, station: 1 });
    expect(reopenings(track({ filter: 'espf', audit: true, ...nominal }))).toEqual([]);
    expect(reopenings(track({ filter: 'espf', ...simulatePasses({ seed: 11, bias: 5 }) }))).toEqual(
      [],
    );
    expectClose(track({ filter: 'espf', audit: true, ...passes }).at(-1).biases, [0, 5, 0], {
      abs: 2,
    });
  });

  test.each([0.5, 1, 3])(
    'refitting to the survivors of a gate of radius %d loses the object',
    (radius) => {
      expect(
        track({ filter: 'espf', regenerate: 'survivors', radius, ...nominal }).at(-1).lost,
      ).toBeDefined();
    },
  );

  test('level 2 tracks too, and the monitor is calm on a quiet run', () => {
    const steps = track({ filter: 'espf', level: 2, ...nominal });
    expect(metresApart(steps.at(-1).state, nominal.truth.at(-1).state)).toBeLessThan(10);
    for (const { monitor } of steps) {
      expect(monitor.pruned).toBeLessThanOrEqual(15);
      expect(monitor.necessity).toBeCloseTo(1 - Math.exp(-monitor.surprisal), 12);
      expect(monitor.width).toBeGreaterThan(0.5);
    }
  });

  test('a burn between two measurement times changes the velocity by just so much', () => {
    const [quiet, burnt] = [0, 10].map((burn) =>
      simulatePasses({
        seed: 1,
        burn,
        direction: 'radial',
        onset: 269.999,
        spacing: 45,
      }).truth.find(({ t }) => t === 270),
    );
    expect(metresApart(burnt.state.slice(3), quiet.state.slice(3))).toBeCloseTo(10, 3);
    expect(metresApart(burnt.state, quiet.state)).toBeCloseTo(0.01, 3);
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
