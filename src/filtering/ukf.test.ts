import { compile } from 'mathjs';
import { test } from 'vitest';
import { expectClose } from '../../reference/cases.ts';
import reference from '../../reference/ukf.json' with { type: 'json' };
import { cholesky, gram, transpose } from '../numerics/matrix.ts';
import { checkGaussian, predictGaussian } from './ukf.ts';

/** The reference gives its models as formulas in x0, x1, … and dt. */
function cloudMap(formula, dt) {
  const code = compile(formula);
  const map = (point) => {
    const value = code.evaluate({ dt, ...Object.fromEntries(point.map((x, i) => [`x${i}`, x])) });
    return (value.isResultSet ? value.entries.at(-1) : value).toArray();
  };
  return (cloud) => transpose(transpose(cloud).map(map));
}

test.each(reference.cases)('matches FilterPy at every step of $name', (entry) => {
  const model = {
    advance: cloudMap(entry.fx, entry.dt),
    observe: cloudMap(entry.hx, entry.dt),
    processNoise: () => cholesky(entry.Q),
    sensorNoise: cholesky(entry.R),
    reading: (measurement) => measurement,
  };
  const { steps, roundoffVs60Digits } = entry.variants.redraw;
  const tolerance = { abs: 1e-12 + 20 * roundoffVs60Digits.x };
  let belief = { centre: entry.x0, factor: cholesky(entry.P0) };
  steps.forEach(({ xPrior, PPrior, nis, x, P }, i) => {
    const prior = predictGaussian(model, belief, entry.dt, entry.alpha);
    const check = checkGaussian(model, prior, entry.measurements[i], entry.alpha);
    belief = check.update();
    expectClose(
      [prior.centre, gram(prior.factor), check.nis, belief.centre, gram(belief.factor)],
      [xPrior, PPrior, nis, x, P],
      tolerance,
    );
  });
});
