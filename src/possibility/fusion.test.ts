import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../reference/cases.ts';
import { beliefsAlong, dividedOut, FUSION_RULES, rescaled } from './fusion.ts';

const after = (rule, prior, ...evidence) =>
  beliefsAlong(prior, evidence, FUSION_RULES[rule]).at(-1);
const anyFunction = fc
  .array(fc.integer({ min: 1, max: 100 }), { minLength: 4, maxLength: 4 })
  .map(rescaled);
const always = (claim) =>
  fc.assert(
    fc.property(anyFunction, anyFunction, anyFunction, (prior, a, b) => {
      claim(prior, a, b);
    }),
    { seed: 1 },
  );
const ROUND_OFF = { abs: 1e-12 };

test.each(['product', 'minimum'])('the %s ignores the order of the evidence', (rule) =>
  always((prior, a, b) =>
    expectClose(after(rule, prior, a, b), after(rule, prior, b, a), ROUND_OFF),
  ),
);

test('the rescaled minimum depends on the order', () => {
  const [prior, a, b] = [
    [1, 0.5, 0.2],
    [0.2, 1, 1],
    [1, 1, 0.3],
  ];
  expect(after('rescaled', prior, a, b)).toEqual([0.4, 1, 0.3]);
  expect(after('rescaled', prior, b, a)).toEqual([0.4, 1, 0.4]);
});

test('lifting the top alone depends on the order where two tops tie', () => {
  const [prior, a, b] = [
    [1, 1, 0.1],
    [0.5, 0.5, 1],
    [1, 0.8, 1],
  ];
  expect(after('lifted', prior, a, b)).toEqual([1, 0.8, 0.1]);
  expect(after('lifted', prior, b, a)).toEqual([1, 1, 0.1]);
});

test('a repeat leaves the plain minimum as it was', () =>
  always((prior, a) => expect(after('minimum', prior, a, a)).toEqual(after('minimum', prior, a))));

test('division undoes a product update', () =>
  always((prior, a, b) =>
    expectClose(
      dividedOut(after('product', prior, a, b), a),
      after('product', prior, b),
      ROUND_OFF,
    ),
  ));

test('division cannot bring back what the evidence ruled out', () => {
  const evidence = [0, 1, 0.5];
  const posterior = after('product', [1, 0.5, 0.25], evidence);
  expectClose(dividedOut(posterior, evidence).slice(1), [1, 0.5], ROUND_OFF);
  expect(dividedOut(posterior, evidence)[0]).toBeNull();
});

test.each(Object.keys(FUSION_RULES))('total conflict leaves zeros under the %s rule', (rule) => {
  expect(after(rule, [1, 0], [0, 1], [1, 1])).toEqual([0, 0]);
});
