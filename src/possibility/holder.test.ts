import { range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf, expectCase, expectClose } from '../../reference/cases.ts';
import { cutVolumes, exponentOfConfidence, holderMean, meanVolume } from './holder.ts';
import { cutAt, throughHeights } from './polyline.ts';

test.each(casesOf('holder'))('matches the reference case $id', (entry) => {
  const { values, exponents } = entry.inputs;
  expectCase({ means: exponents.map((exponent) => holderMean(values, Number(exponent))) }, entry);
});

test.each(casesOf('holder-alpha'))('matches the reference case $id', (entry) => {
  const { C, epsilon } = entry.inputs;
  expectCase({ alpha: C.map((confidence) => exponentOfConfidence(confidence, epsilon)) }, entry);
});

const EXPONENTS = [-Infinity, -2000, -3, -1, -0.5, -1e-9, 0, 1e-6, 1, 4.3, 2000, Infinity];
const bandsOf = (heights) => cutVolumes(throughHeights(heights, [0, 1]));

test('a triangle has core 0, entropy −1, area ½ and support 1', () => {
  const means = [-Infinity, -1, 0, 1, Infinity].map((p) => meanVolume(bandsOf([0, 1, 0]), p));
  expectClose(means, [0, 0, Math.exp(-1), 0.5, 1], { abs: 1e-15 });
});

test('the mean volume agrees with the mean over many separate cuts', () => {
  const line = throughHeights([0, 0.6, 0.2, 1, 1, 0.3, 0.3], [0, 1]);
  const volumes = range(4000).map((i) => sum(cutAt(line, (i + 0.5) / 4000), ([a, b]) => b - a));
  for (const exponent of EXPONENTS) {
    expect(meanVolume(cutVolumes(line), exponent)).toBeCloseTo(holderMean(volumes, exponent), 3);
  }
});

test('no mean falls as its exponent rises', async () => {
  const height = fc.integer({ min: 0, max: 10 }).map((n) => n / 10);
  const rises = (heights) => {
    const bands = bandsOf([...heights, 1]);
    for (const mean of [(p) => holderMean(heights, p), (p) => meanVolume(bands, p)]) {
      const means = EXPONENTS.map(mean);
      expectClose(
        means,
        means.toSorted((a, b) => a - b),
        { abs: 1e-9 },
      );
    }
  };
  await fc.assert(fc.property(fc.array(height, { minLength: 1 }), rises), {
    seed: 1,
    numRuns: 100,
  });
});
