import { zip } from 'd3-array';
import { test } from 'vitest';
import { casesOf, expectCase, expectClose } from '../../reference/cases.ts';
import { fitLine, gaussianCut, solveLine } from './regression.ts';

test.each(casesOf('regression'))('$id, in closed form and by the solver', (reference) => {
  const { x, y, mu0, tau, w } = reference.inputs;
  const { mode, logC, alphaCuts } = reference.expected;
  const problem = [zip(x, y), { mean: mu0, precision: tau ** -2 }, w];
  const cutsBy = (cut) => alphaCuts.map(({ alpha }) => ({ alpha, intervals: cut(alpha) }));

  const fit = fitLine(...problem);
  const { mean, precision } = fit.posterior;
  expectCase(
    {
      ...fit,
      mode: mean,
      precision,
      variance: 1 / precision,
      aW: precision / 2,
      minLoss: fit.leastLoss,
      logCAppendixB: fit.rawLogC,
      alphaCuts: cutsBy((alpha) => [gaussianCut(fit.posterior, alpha)]),
    },
    reference,
  );

  const solved = solveLine(...problem);
  expectClose(
    { mode: solved.modeSet[0][0], logC: solved.logC, alphaCuts: cutsBy(solved.cut) },
    { mode, logC, alphaCuts },
    reference.tolerance,
  );
});
