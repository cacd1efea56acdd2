import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inflate } from '../../filtering/ellipsoid.ts';
import { SIGMAS } from '../../filtering/espf.ts';
import { espf } from '../../filtering/filters.ts';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { areaOf, fillingOf, reachesOf } from '../shared/ellipses.ts';
import { compute } from './compute.ts';
import { parameters } from './parameters.ts';
import { LAST, modelOf } from './world.ts';

const at = (change) => compute({ ...defaultsOf({ parameters }), ...change }, createStages());
const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyChange = fc.record({
  x: between(-3, 3),
  y: between(-2.8, 2.8),
  tilt: between(-180, 180),
  minor: between(0.1, 2),
  bend: between(-0.6, 0.6),
  noise: between(0, 1),
  rho: between(0, 0.95),
  r: between(0.2, 3),
});
const always = (check) =>
  fc.assert(
    fc.property(anyChange, (change) => check(at(change), change)),
    { seed: 1, numRuns: 100 },
  );

test('the stages end where one step of the filter does', async () => {
  await always(({ outcome, allowed, monitor }, { x, y, bend, noise, r }) => {
    const start = inflate(LAST, 1 / SIGMAS.state);
    const step = espf(modelOf(bend, noise, allowed), start, { radius: r })(
      { t: 1, place: [x, y] },
      1,
    );
    expect(step.reopened).toBe(outcome.kind === 'reopened');
    expect(step.monitor.pruned).toBe(monitor.pruned);
    expect(areaOf(step.estimate) / areaOf(outcome.next)).toBeCloseTo(1, 2);
    expect(reachesOf(outcome.next, [step.estimate.centre])[0]).toBeLessThan(0.01);
  });
});

test('every blend holds the overlap, the filter’s is the least, and a conflict has no overlap', async () => {
  await always(({ outcome, allowed, forecast }) => {
    const filling = fillingOf(allowed);
    const reaches = reachesOf(forecast.widened, filling);
    const overlap = filling.filter((_, i) => reaches[i] <= 1);
    if (outcome.kind === 'reopened') return void expect(overlap).toEqual([]);
    for (const blend of [outcome.next, outcome.yours, ...outcome.family]) {
      expect(Math.max(0, ...reachesOf(blend, overlap))).toBeLessThanOrEqual(1 + 1e-9);
      expect(areaOf(outcome.next)).toBeLessThanOrEqual(areaOf(blend) * 1.001);
    }
  });
});

test('the gate that is drawn parts the survivors from the pruned, to the MVEE’s tolerance', async () => {
  await always(({ gate, survivors, forecast: { points } }) => {
    reachesOf(gate, points).forEach((reach, i) => {
      if (Math.abs(reach - 1) > 0.03) expect(survivors.includes(points[i])).toBe(reach < 1);
    });
  });
});
