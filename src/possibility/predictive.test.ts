import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import { normalCdf } from '../numerics/normal.ts';
import { continuousPredictive, finitePredictive } from './predictive.ts';
import { gaussianCut } from './regression.ts';
import { posterior } from './update.ts';

const chanceOf = (event, law) => sum(law, (chance, i) => chance * event[i]);

test.each(casesOf('predictive-discrete'))('$id', (reference) => {
  const { posterior: possibilities, models, events } = reference.inputs;
  const bounds = events.map((event) =>
    finitePredictive(
      possibilities,
      models.map((model) => chanceOf(event, model)),
    ),
  );
  // The constraints are in halves, so a grid of twentieths holds every corner of their polygon.
  const dominated = range(21)
    .flatMap((i) => range(21 - i).map((j) => [i / 20, j / 20, (20 - i - j) / 20]))
    .filter((law) =>
      events.every((event, i) => chanceOf(event, law) <= bounds[i].supProduct + 1e-12),
    );
  expectCase(
    {
      supProduct: bounds.map(({ supProduct }) => supProduct),
      choquet: bounds.map(({ choquet }) => choquet),
      largestDominatedProbability: events.map((event) =>
        Math.max(...dominated.map((law) => chanceOf(event, law))),
      ),
    },
    reference,
  );
});

test.each(casesOf('predictive-bernoulli'))('$id', (reference) => {
  const { prior, n, successes, w } = reference.inputs;
  const { cut } = posterior({ prior, loss: { type: 'binomial', n, successes }, w, domain: [0, 1] });
  const success = continuousPredictive((alpha) => cut(alpha)[0][1]);
  const failure = continuousPredictive((alpha) => 1 - cut(alpha)[0][0]);
  expectCase(
    {
      upperSuccess: success.supProduct,
      upperFailure: failure.supProduct,
      choquetSuccess: success.choquet,
      choquetFailure: failure.choquet,
    },
    reference,
  );
});

test.each(casesOf('predictive-normal'))('$id', (reference) => {
  const {
    posterior: { mean, sd },
    sigma,
  } = reference.inputs;
  const chance = (theta) => normalCdf((theta - 2) / sigma);
  const greatest = (alpha) => chance(gaussianCut({ mean, precision: sd ** -2 }, alpha)[1]);
  const bounds = continuousPredictive(greatest);
  expectCase({ upper: bounds.supProduct, plugIn: greatest(1) }, reference);

  const grid = range(mean, mean + 8 * sd, sd / 1000);
  const heights = grid.map((theta) => Math.exp(-(((theta - mean) / sd) ** 2) / 2));
  expect(bounds.choquet).toBeCloseTo(finitePredictive(heights, grid.map(chance)).choquet, 3);
});
