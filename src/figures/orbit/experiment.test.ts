import * as fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { bundled } from '../../../scripts/bundled.js';
import { finish } from '../../numerics/job.ts';
import { defaultsOf } from '../core/values.ts';
import { comparisons } from './claims.ts';
import { Details } from './Details.tsx';
import { describe as inWords } from './describe.ts';
import { brings, parameters, settingsOf } from './parameters.ts';
import { View } from './View.tsx';

const { experimenting } = (await bundled('src/figures/orbit/experiment.ts')).module;
const DEFAULTS = defaultsOf({ parameters });
const run = (change) => finish(experimenting(settingsOf({ ...DEFAULTS, ...change })));

// The chapter's sentences rest on these.
test('under stress both alarms go off at hour 24.75, and only the plain UKF stays off', () => {
  const experiment = run({ burn: 10, bias: 20 });
  const { hours, runs, outcomes, moments } = experiment;
  const first = hours.findIndex((hour) => hour > 24);
  expect(outcomes.espf.reopenedAt).toEqual([24.75]);
  expect(hours[first]).toBe(24.75);
  for (const alarm of [runs.ukf.nis, runs.espf.surprisal])
    expect(alarm[first]).toBeGreaterThan(10 * Math.max(...alarm.slice(0, first)));
  expect(outcomes.ukf.finalError).toBeGreaterThan(outcomes.ukf.finalBound);
  for (const filter of ['espf', 'reopening', 'adaptive'])
    expect(outcomes[filter].finalError).toBeLessThan(3);

  const onset = comparisons(experiment)[1];
  for (const [, found] of [onset.ukf, onset.espf]) expect(found).toContain('24.75, on the first ');
  // The close-up's axes are a rotation, so they keep the error's length.
  expect(Math.hypot(...moments.at(-1).ukf.centre) / outcomes.ukf.finalError).toBeCloseTo(1, 1);
});

test('the UKF does not recover with the paper’s α either', () => {
  const { ukf } = run({ burn: 10, bias: 20, alpha: '0.001' }).outcomes;
  expect(ukf.finalError).toBeGreaterThan(10 * ukf.finalBound);
});

test('a 5 m bias passes the ESPF unnoticed, until it audits; the UKF that reopens finds it', () => {
  const { outcomes } = run({ bias: 5 });
  expect(outcomes.espf.reopenedAt).toEqual([]);
  expect(outcomes.espf.finalError).toBeGreaterThan(10);
  expect(outcomes.reopening.bias).toBeCloseTo(5, 0);
  expect(Math.abs(run({ bias: 5, audit: true }).outcomes.espf.bias - 5)).toBeLessThan(1.5);
});

test('a lost track is told with its hour and reason, and the other filters carry on', () => {
  const experiment = run({ regenerate: 'survivors' });
  expect(inWords(experiment)).toMatch(/ESPF lost the track at hour \d+\.\d: \w/);
  expect(experiment.outcomes.adaptive.finalError).toBeLessThan(3);
});

test('a new scenario ends a repeat, and a move of the cursor does not', () => {
  const repeating = { ...DEFAULTS, repeat: true };
  expect(brings({ ...repeating, burn: 1 }, repeating)).toEqual({ repeat: false });
  expect(brings({ ...repeating, hour: 3 }, repeating)).toEqual({});
});

const anyValue = ({ type, min, max, whole, options }) => {
  if (type === 'toggle') return fc.boolean();
  if (type === 'choice') return fc.constantFrom(...Object.keys(options));
  if (whole) return fc.integer({ min, max });
  return fc.integer({ min: 0, max: 1000 }).map((share) => min + ((max - min) * share) / 1000);
};

test('200 random settings each end in a result or a lost track, and are drawn', {
  timeout: 240_000,
}, async () => {
  const anyValues = fc.record({
    ...Object.fromEntries(Object.entries(parameters).map(([name, p]) => [name, anyValue(p)])),
    repeat: fc.constant(false),
  });
  for (const values of await fc.sample(anyValues, {
    seed: 6,
    numRuns: 200,
    plugins: [fc.unbiased()],
  })) {
    const result = run(values);
    JSON.stringify(result, (key, value) => {
      if (typeof value === 'number' && !Number.isFinite(value))
        throw new Error(`${key} is ${value} at ${JSON.stringify(values)}`);
      return value;
    });
    const drawn = [View, Details].map((part) =>
      renderToStaticMarkup(createElement(part, { values, result })),
    );
    expect(drawn + inWords(result)).not.toMatch(/NaN|Infinity|undefined/);
  }
});
