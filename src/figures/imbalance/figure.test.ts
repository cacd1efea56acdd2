import { max, pairs, range } from 'd3-array';
import { expect, test } from 'vitest';
import { defaultsOf } from '../core/values.ts';
import { compute } from './compute.ts';
import figure from './figure.ts';
import { stroked } from './stroke.ts';

const defaults = defaultsOf(figure);

test.each([
  ['posterior', 'conservation'],
  ['temper', 'loss'],
  ['sharpen', 'creation'],
  ['shift', 'mixed'],
  ['ignore-data', 'mixed'],
  ['ignore-prior', 'mixed'],
])('the rule %s gives %s, as the chapter says', (rule, regime) => {
  expect(compute({ ...defaults, rule }).regime).toBe(regime);
});

test.each(['ignore-data', 'ignore-prior', 'minimum'])(
  'what %s creates on the real line matches a fine search',
  (rule) => {
    const { mean, sd, y, w } = defaults;
    const thetas = range(-20, 20, 1e-4);
    const prior = (theta) => -(((theta - mean) / sd) ** 2) / 2;
    const evidence = (theta) => -w * (theta - y) ** 2;
    const product = (theta) => prior(theta) + evidence(theta);
    const g = {
      'ignore-data': prior,
      'ignore-prior': evidence,
      minimum: (theta) => Math.min(prior(theta), evidence(theta)),
    }[rule];
    const most =
      max(thetas, (theta) => product(theta) - g(theta)) - max(thetas, product) + max(thetas, g);
    expect(compute({ ...defaults, rule }).onWholeLine).toEqual({
      lost: Infinity,
      created: expect.closeTo(most, 3),
    });
  },
);

test.each([1, -1])('an unsteady hand can trace the posterior, in direction %i', (direction) => {
  const { posterior, g } = compute(defaults);
  const precision = defaults.sd ** -2 + 2 * defaults.w;
  const path = range(-4.02, 4.1, 0.07).map((x, i) => [
    direction * x,
    Math.exp((-precision * x * x) / 2) + 0.02 * Math.sin(i),
  ]);
  const drawn = pairs(path).reduce(
    (heights, [from, to]) => stroked(heights, from, to, posterior),
    g,
  );
  expect(compute({ ...defaults, rule: 'drawn', drawn }).regime).toBe('conservation');
});
