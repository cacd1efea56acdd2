import { expect, test } from 'vitest';
import { expectClose } from '../../../reference/cases.ts';
import { posterior } from '../../possibility/update.ts';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { compute } from './compute.ts';
import { contoursFor } from './contours.ts';
import { parameters } from './parameters.ts';

const at = (change) => compute({ ...defaultsOf({ parameters }), ...change }, createStages());

test('it agrees with the general solver', () => {
  const solved = posterior({
    prior: { type: 'gaussian', mean: -0.8, sd: 3 ** -0.5 },
    loss: { type: 'normal', data: [0.8], sigma: 1 },
    w: 0.5,
    domain: [-9, 9],
  });
  expectClose(
    at({ beta: 3, w: 0.5 }),
    { logC: solved.logC, cut: solved.cut(0.15)[0] },
    { abs: 1e-10 },
  );
});

test('along a ray the mode stays, and the cut tightens as the root of s', () => {
  const [weak, strong] = [at({ beta: 0.5, w: 1 }), at({ beta: 2, w: 4 })];
  expect(strong.posterior.mean).toBeCloseTo(weak.posterior.mean, 12);
  expect((weak.cut[1] - weak.cut[0]) / (strong.cut[1] - strong.cut[0])).toBeCloseTo(2, 12);
});

test.each([
  [4, 4],
  [0.25, 4],
  [3, 0.3],
])('the climb from (%f, %f) raises c to the lower limits', (beta, w) => {
  const { path } = at({ beta, w });
  const heights = path.map((step) => at({ beta: step[0], w: step[1] }).logC);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  expect(at({ beta, w, climb: 1 }).strengths).toEqual([0.25, 0.25]);
});

test('without conflict c is 1, and the climb stays where it is', () => {
  expect(at({ mean: 0.8, climb: 1 })).toMatchObject({ logC: 0, strengths: [1.5, 2] });
});

test('each contour lies at its level', () => {
  const contours = contoursFor(1.6);
  expect(contours.length).toBeGreaterThan(3);
  for (const { level, line } of contours) {
    for (const [beta, w] of line) expect(Math.exp(at({ beta, w }).logC)).toBeCloseTo(level, 10);
  }
});
