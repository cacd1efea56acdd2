import { expect, test } from 'vitest';
import { createInstance } from '../core/instance.ts';
import figure from './figure.ts';
import { COPPER, NEWCOMB } from './measurements.ts';

function after(...changes) {
  const instance = createInstance(figure);
  for (const change of changes) instance.set(change);
  const { values, result } = instance.store.getState();
  return { values, result, sentence: figure.describe(result, values) };
}

test('the data sets are whole, and the squared loss finds Newcomb’s published mean', () => {
  expect([NEWCOMB.length, COPPER.length]).toEqual([66, 24]);
  expect(after({ source: 'newcomb', prior: 'vacuous' }).result.modeSet[0][0]).toBeCloseTo(
    26.2121,
    4,
  );
});

test('a data set brings its own axis and strength, unless the change names them', () => {
  expect(after({ source: 'newcomb' }).values).toMatchObject({ domain: [14, 42], w: 0.01 });
  expect(after({ source: 'newcomb', w: 2 }, { loss: 'huber' }).values).toMatchObject({
    domain: [14, 42],
    w: 2,
  });
});

test('the range follows typed points out and back, unless the reader set it', () => {
  expect(after({ data: [90] }).values.domain[1]).toBeGreaterThan(90);
  expect(after({ data: [90] }, { data: [1] }).values.domain).toEqual([-4, 4]);
  expect(after({ domain: [-50, 50] }, { data: [1] }).values.domain).toEqual([-50, 50]);
});

test('a peak a millionth wide gets a close-up that reaches 1', () => {
  const { needle } = after({ sd: 1e-6, mean: 0.123456789 }).result;
  expect(needle.window[1] - needle.window[0]).toBeLessThan(1e-5);
  expect(Math.max(...needle.lines.flat().map(([, height]) => height))).toBeCloseTo(1, 9);
  expect(after().result.needle).toBeNull();
});

test('additive Bayes gives a Gaussian’s cut the probability that tables give', () => {
  const { additive } = after({ additive: true, alpha: Math.exp(-(1.959964 ** 2) / 2) }).result;
  expect(additive.probabilityOfCut).toBeCloseTo(0.95, 6);
});

test('additive Bayes copes with heights that are noisy from round-off', () => {
  const { additive } = after({
    additive: true,
    sd: 1e-6,
    w: 1e6,
    data: [1e5],
    domain: [-1e6, 1],
  }).result;
  expect(additive.peakDensity).toBeGreaterThan(0);
});

test.each([
  [figure.presets.Conflict, 'Total conflict'],
  [figure.presets['Flat top'], 'values are −0.9 to −0.2'],
  [{ data: [9], domain: [-4, 4], w: 50 }, 'is 4, on the edge of the range'],
  [{ prior: 'vacuous', w: 0 }, 'Every value in the range is fully possible'],
  [{ mean: -3, sd: 0.001, w: 1e6 }, 'c = exp(−7,920,000)'],
])('%j is put in words', (change, words) => {
  expect(after(change).sentence).toContain(words);
});
