import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf, expectCase, expectClose } from '../../reference/cases.ts';
import { expectations, IDENTITY } from './expectation.ts';
import { areaOf, intersect } from './trapezoids.ts';
import { printedWidths, totalVariationWidth } from './width.ts';

test.each(casesOf('table1'))('matches the reference case $id', (entry) => {
  const nest = intersect([entry.inputs], entry.inputs.domain);
  const { lower, upper, lebesgue } = expectations(nest, IDENTITY);
  const widths = printedWidths(nest);
  const got = {
    widthEq38Right: widths.eq38Right,
    widthEq38Middle: widths.eq38Middle,
    widthEq37Integrated: widths.eq37,
    area: areaOf(nest),
    wTV: totalVariationWidth(nest),
    upperChoquet: upper,
    lowerChoquet: lower,
    lebesgue,
    gap: upper - lebesgue,
    gapOverEq38: (upper - lebesgue) / widths.eq38Right,
    areaOver0_9: areaOf(nest) / 0.9,
  };
  expectCase(got, entry);
});

test('eq. 38 is not applied to a clipped trapezoid', () => {
  expect(printedWidths(intersect([{ a: 0.05, b: 0.3, delta: 0.1 }], [0, 1]))).toBeNull();
});

test('observations that share no point are in total conflict', () => {
  const near = { a: 0.1, b: 0.2, delta: 0.1 };
  expect(intersect([near, { a: 0.4, b: 0.5, delta: 0.1 }], [0, 1])).toBeNull();
  expect(
    intersect(
      [
        { ...near, delta: 0 },
        { a: 0.3, b: 0.5, delta: 0 },
      ],
      [0, 1],
    ),
  ).toBeNull();
});

test('a ramp too short to move its foot is no conflict', () => {
  expect(intersect([{ a: 0.3, b: 0.3, delta: 1e-20 }], [0, 1]).consistency).toBe(1);
});

test('a lone spike has no width, no density, and one expectation', () => {
  const nest = intersect([{ a: 0.3, b: 0.3, delta: 0 }], [0, 1]);
  expect(totalVariationWidth(nest)).toBe(0);
  const { lower, upper, lebesgue } = expectations(nest, IDENTITY);
  expectClose([lower, upper], [0.3, 0.3], { abs: 1e-15 });
  expect(lebesgue).toBeNull();
});

test('the integrals agree with eq. 4 summed over a fine grid, for any observations', async () => {
  const share = (min, max) => fc.integer({ min, max }).map((n) => n / 100);
  const observation = fc
    .tuple(share(20, 60), share(0, 30), share(25, 50))
    .map(([a, length, delta]) => ({ a, b: a + length, delta }));
  const hump = {
    at: (x) => 4 * x * (1 - x),
    antiderivative: (x) => 2 * x * x - (4 * x ** 3) / 3,
    turningPoints: [0.5],
  };
  const xs = Array.from({ length: 4001 }, (_, i) => i / 4000);
  const agrees = (observations) => {
    const raw = xs.map((x) =>
      Math.min(
        1,
        ...observations.map(({ a, b, delta }) => Math.max(0, 1 - Math.max(a - x, x - b) / delta)),
      ),
    );
    const height = Math.max(...raw);
    const points = xs.map((x, i) => ({ f: hump.at(x), pi: raw[i] / height }));
    points.sort((p, q) => q.f - p.f);
    let [possibility, upper, mass, area] = [0, 0, 0, 0];
    points.forEach(({ f, pi }, i) => {
      possibility = Math.max(possibility, pi);
      upper += possibility * (f - (points[i + 1]?.f ?? 0));
      mass += f * pi;
      area += pi;
    });
    const nest = intersect(observations, [0, 1]);
    expectClose(
      { ...expectations(nest, hump), height: nest.consistency },
      { upper, lebesgue: mass / area, height },
      { abs: 3e-3 },
    );
  };
  await fc.assert(fc.property(fc.array(observation, { minLength: 1, maxLength: 4 }), agrees), {
    seed: 7,
    numRuns: 60,
  });
});
