import { mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { compute } from './compute.ts';
import { parameters, STRAIGHT } from './parameters.ts';

const at = (change) => compute({ ...defaultsOf({ parameters }), ...change }, createStages());

test.each([{}, { window: 1, kappa: 0.5 }, { proxy: 'printed', window: 2 }])(
  'the curve that is drawn is the one that switches, with %o',
  (change) => {
    const { moments, handovers } = at(change);
    const proxies = moments.map((moment) => moment[change.proxy ?? 'averaged']);
    expect(handovers.length).toBeGreaterThan(0);
    for (let i = 1; i < moments.length; i++) {
      const held = moments[i - 1].filter === 'espf' && proxies[i - 1] >= 0.4;
      expect(moments[i].filter).toBe(held || proxies[i] > 0.6 ? 'espf' : 'ukf');
    }
  },
);

test('on a straight route the UKF is consistent, and the stated rates come true', () => {
  // A band that reaches 1 keeps the UKF in charge. The first steps still recall the ESPF's start.
  const calm = { route: STRAIGHT, critical: 0.95, delta: 0.05, window: 2, kappa: 0.6 };
  const moments = range(1, 101).flatMap((seed) => at({ ...calm, seed }).moments.slice(15));
  const stated = at({ ...calm, critical: 0.6, delta: 0.1 });
  const off = (expected, of) => Math.abs(mean(moments, of) - expected);
  expect(off(2, ({ nis }) => nis)).toBeLessThan(0.1);
  expect(off(0.05, ({ nis }) => Number(nis > 5.99))).toBeLessThan(0.01);
  expect(off(stated.calmProxy, ({ averaged }) => averaged)).toBeLessThan(0.015);
  expect(off(stated.falseAlarmRate, ({ averaged }) => Number(averaged > 0.7))).toBeLessThan(0.02);
});
