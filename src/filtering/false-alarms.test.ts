import { mean, range } from 'd3-array';
import { expect, test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import { normalDraws } from '../numerics/random.ts';
import { widthProxy } from './adaptive.ts';
import { chiSquareTail, falseAlarmRate, meanProxy } from './false-alarms.ts';

test.each(casesOf('width-proxy'))('matches $id', (reference) => {
  const { m, kappaW: kappa, windows, threshold } = reference.inputs;
  const printed = windows.map((window) => ({ window, kappa, averaged: false }));
  expectCase(
    {
      // The statistic is linear in NIS, whose mean is m.
      meanStatistic: printed.map(
        (rule) => -Math.log1p(-widthProxy(Array(rule.window).fill(m), m, rule)) / kappa,
      ),
      meanProxy: printed.map((rule) => meanProxy(m, rule)),
      probabilityAboveThreshold: printed.map((rule) => falseAlarmRate(m, rule, threshold)),
    },
    reference,
  );
});

test.each([true, false])('agrees with simulated windows when averaged is %s', (averaged) => {
  const draw = normalDraws(1);
  const rule = { window: 3, kappa: 0.4, averaged };
  const proxies = range(20_000).map(() =>
    widthProxy(
      range(3).map(() => draw() ** 2 + draw() ** 2),
      2,
      rule,
    ),
  );
  const alarms = mean(proxies, (proxy) => Number(proxy > 0.5));
  expect(Math.abs(mean(proxies) - meanProxy(2, rule))).toBeLessThan(0.005);
  expect(Math.abs(alarms - falseAlarmRate(2, rule, 0.5))).toBeLessThan(0.01);
});

test('a threshold of 1 or more is never passed, and odd degrees are refused', () => {
  expect(falseAlarmRate(2, { window: 5, kappa: 1, averaged: true }, 1.2)).toBe(0);
  expect(() => chiSquareTail(1, 3)).toThrow('even');
});
