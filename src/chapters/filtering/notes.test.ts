// Each note's counterexample, worked out again from the state that its link loads.
import { expect, test } from 'vitest';
import { chiSquareTail } from '../../filtering/false-alarms.ts';
import { simulatePasses } from '../../orbit/scenario.ts';
import { STRESS_TIME } from '../../orbit/schedule.ts';
import { followerOf } from '../links.fixture.ts';
import { planeNumbers } from './plane-numbers.ts';

const follow = followerOf('filtering');

test('sup-min and the gate miss the Kalman equations', async () => {
  const spreads = await follow('Spreads of 1 and 2');
  expect(spreads.forecast.variance).toBeCloseTo(9, 12);
  expect(spreads.kalman.forecast.variance).toBe(5);
  expect(planeNumbers.spreads).toMatchObject({ forecast: '9', kalman: { forecast: '5' } });

  const wide = await follow('A gate of radius 3');
  expect(wide.updated.mean).toBeCloseTo(0.00208, 5);
  expect(wide.updated.variance).toBeCloseTo(0.993, 3);
  expect(wide.kalman.updated).toMatchObject({ mean: 0.5, variance: 0.5 });
  expect(planeNumbers.wideGate).toMatchObject({ mean: '0.00208', variance: '0.993' });

  const { updated } = await follow('Radius 1');
  expect(Math.hypot(updated.mean - 0.5, updated.variance - 0.5)).toBeLessThan(0.1);

  const vague = await follow('a forecast of variance 100');
  expect(vague.updated.variance).toBeCloseTo(28.3, 1);
  expect(vague.kalman.updated.variance).toBeCloseTo(0.99, 3);
  expect(planeNumbers.vague).toMatchObject({ variance: '28.3', kalman: { variance: '0.99' } });

  expect((await follow('a very sharp reading at the centre')).monitor.pruned).toBe(0);
});

test('the printed proxy is not near 0 for a perfect model', async () => {
  const one = await follow('a window of 1');
  // Uniform: it is above 0.6 with probability 0.4.
  expect([one.calmProxy, one.falseAlarmRate]).toEqual([0.5, expect.closeTo(0.4, 12)]);
  expect((await follow('a window of 10')).calmProxy).toBe(1 - 2 ** -10);
  expect(planeNumbers.calmProxy).toEqual({ one: '0.5', ten: '0.999' });
});

test('a consistent filter crosses the line, and goes far beyond 9.4', () => {
  const rate = chiSquareTail(5.99, 2);
  const neverAbove = (x) => (1 - chiSquareTail(x, 2)) ** 877;
  expect(Math.round(877 * rate)).toBe(44);
  expect(Math.round(Math.sqrt(877 * rate * (1 - rate)))).toBe(6);
  expect(neverAbove(14.25)).toBeLessThan(0.5);
  expect(neverAbove(14.35)).toBeGreaterThan(0.5);
  expect(neverAbove(9.4)).toBeCloseTo(0.0003, 4);
});

test('neither level-3 grid has 106 points', async () => {
  const { counts, espf } = await follow('that grid');
  expect([counts.three, counts['curtis-three']]).toEqual([99, 113]);
  expect(espf.placed).toHaveLength(13);
});

test('no measurement before the stress can warn of it', () => {
  const [quiet, stressed] = [{}, { burn: 10, bias: 20 }].map((stress) =>
    simulatePasses({ seed: 1, ...stress }).measurements.filter(({ t }) => t < STRESS_TIME),
  );
  expect(quiet.length).toBeGreaterThan(400);
  expect(stressed).toEqual(quiet);
});

test('a reading can prune every point', async () => {
  const { survivors, outcome } = await follow('a reading can prune every point');
  expect([survivors, outcome.kind]).toEqual([[], 'lost']);
});

test('a fall of 130 in log det is 28 orders of magnitude in volume', () => {
  expect(Math.round(130 / 2 / Math.LN10)).toBe(28);
});

test('the phrases load what they say', async () => {
  expect((await follow('nothing overlaps')).outcome.kind).toBe('reopened');
  expect((await follow('wrap the survivors')).outcome.missed).toBeGreaterThan(0.05);
  expect((await follow('multiply by the likelihood')).agrees).toBe(true);
  expect((await follow('a slow drift')).handovers[0]).toBeGreaterThan(45);
  expect((await follow('a straight route')).crossings).toBe(planeNumbers.calmCrossings);
  const jumpy = [await follow('a nervous proxy with no band'), await follow('Open the band')];
  expect(jumpy.map(({ handovers }) => handovers.length)).toEqual(planeNumbers.jumpy);
  expect(planeNumbers.jumpy[1]).toBeLessThan(planeNumbers.jumpy[0] / 2);
});
