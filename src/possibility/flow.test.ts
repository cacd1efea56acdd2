import { test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import { benchmarkOf, credibilities, flowed, shortfall } from './flow.ts';

test.each(casesOf('flow'))('matches the reference case $id', (entry) => {
  const { prior, kappa, lambda, t } = entry.inputs;
  const piPlus = credibilities(prior, kappa);
  const benchmark = benchmarkOf(prior, piPlus);
  const rates = piPlus.map((credibility) => lambda * shortfall(benchmark, credibility));
  const [fromPrior, fromPiPlus] = [prior, piPlus].map((start) =>
    flowed(start, piPlus, benchmark, lambda * t),
  );
  expectCase({ piPlus, benchmark, rates, fromPrior, fromPiPlus }, entry);
});
