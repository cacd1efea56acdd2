import { expect, test } from 'vitest';
import { casesOf, expectCase, expectClose } from '../../reference/cases.ts';
import { dMax, informationAt, minimumDeficit } from './gaussian.ts';
import { imbalance, normalised, regimeOf } from './imbalance.ts';

const information = (heights) => heights.map((height) => -Math.log(height));

test.each(casesOf('imbalance'))('matches the reference case $id', (entry) => {
  const { prior, loss, w, g } = entry.inputs;
  const evidence = normalised(loss.map((value) => w * value));
  expectCase(imbalance(information(prior), evidence, information(g)), entry);
});

test.each(casesOf('imbalance-gaussian'))('matches the reference case $id', (entry) => {
  const [posterior, g] = [entry.inputs.posterior, entry.inputs.g].map(({ mean, sd }) => ({
    mean,
    precision: sd ** -2,
  }));
  const [lost, created] = [dMax(g, posterior), dMax(posterior, g)];
  expectCase(
    { dMaxGToPosterior: lost, dMaxPosteriorToG: created, regime: regimeOf(lost, created) },
    entry,
  );
});

test('the bounds are the infimum and supremum of B §4.3’s integrand', () => {
  const [prior, loss, g] = [
    [1, 0.6, 0.3],
    [2, 0.5, 0],
    [0.2, 0.9, 1],
  ];
  const integrand = g.map((height, i) => -loss[i] - Math.log(height / prior[i]));
  const { bounds } = imbalance(information(prior), loss, information(g));
  expectClose(bounds, [Math.min(...integrand), Math.max(...integrand)], { abs: 1e-14 });
});

test('the posterior conserves information, also where it is 0', () => {
  const result = imbalance([0, 1, Infinity], [3, 0, 1], [2, 0, Infinity]);
  expect(result).toMatchObject({ regime: 'conservation', delta: [0, 0, 0], bounds: [-1, -1] });
});

test('ruling out a possible value creates infinite information', () => {
  expect(imbalance([0, 1], [0, 0], [0, Infinity]).dMaxPosteriorToG).toBe(Infinity);
});

test('the minimum of two Gaussian shapes peaks as high as a search finds', () => {
  const [a, b] = [
    { mean: -1, precision: 0.7 },
    { mean: 2, precision: 3 },
  ];
  const thetas = Array.from({ length: 30_001 }, (_, i) => -1 + i * 1e-4);
  const found = Math.min(...thetas.map((t) => Math.max(informationAt(a, t), informationAt(b, t))));
  expectClose(minimumDeficit(a, b), found, { abs: 2e-4 });
});
