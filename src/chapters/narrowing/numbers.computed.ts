import { compute as choquet } from '../../figures/choquet/compute.ts';
import { parameters as ofChoquet } from '../../figures/choquet/parameters.ts';
import { compute as collapse } from '../../figures/collapse/compute.ts';
import { parameters as ofCollapse } from '../../figures/collapse/parameters.ts';
import type { Schema, Stage, ValuesOf } from '../../figures/core/declaration.ts';
import { createStages } from '../../figures/core/stages.ts';
import { defaultsOf } from '../../figures/core/values.ts';
import { compute as expansion } from '../../figures/expansion/compute.ts';
import { parameters as ofExpansion } from '../../figures/expansion/parameters.ts';
import { compute as flow } from '../../figures/flow/compute.ts';
import { parameters as ofFlow } from '../../figures/flow/parameters.ts';
import { compute as holder } from '../../figures/holder/compute.ts';
import { parameters as ofHolder } from '../../figures/holder/parameters.ts';
import { decimals } from '../../figures/shared/decimals.ts';
import { compute as width } from '../../figures/width/compute.ts';
import { parameters as ofWidth } from '../../figures/width/parameters.ts';
import { sugeno } from '../../possibility/layers.ts';
import { significant } from '../../ui/format.ts';

const runner =
  <P extends Schema, Result>(
    parameters: P,
    compute: (values: ValuesOf<P>, stage: Stage) => Result,
  ) =>
  (change: Partial<ValuesOf<P>> = {}): Result =>
    compute({ ...defaultsOf({ parameters }), ...change }, createStages());

const pair = runner(ofChoquet, choquet)({ space: 'points', pi: [1, 0.5], f: [0, 0.5] });
const eq37 = (top: number[], delta: number): string =>
  decimals(runner(ofWidth, width)({ top, delta }).widths.kernel);
const means = runner(ofHolder, holder);
const threeStates = (change: Partial<ValuesOf<typeof ofFlow>>): string =>
  runner(
    ofFlow,
    flow,
  )({ space: 'points', t: 5, ...change })
    .heights.map((height) => significant(Number(decimals(height))))
    .join(', ');
const fragility = (old: number): string =>
  significant(runner(ofExpansion, expansion)({ width: old }).fragility);

export default {
  sugeno: {
    square: significant(pair.sugeno.upper),
    upper: significant(pair.integrals.upper),
    // Under the uniform law, x² is at least t with probability 1 − √t.
    ofSquare: decimals(sugeno((t) => 1 - Math.sqrt(t))),
  },
  steps: runner(ofCollapse, collapse)().steps.map(
    (row) =>
      row && {
        lower: decimals(row.lower),
        upper: decimals(row.upper),
        gap: decimals(row.gap),
        area: significant(row.area),
        ratio: significant((row.gap as number) / (row.widths.table as number), 4),
        table: decimals(row.widths.table),
        middle: decimals(row.widths.middle),
        kernel: decimals(row.widths.kernel),
      },
  ),
  eq37: { vague: eq37([0.1, 0.9], 0.01), sharp: eq37([0.4, 0.6], 0.1) },
  holder: {
    reach: means().reach.map((exponent) => significant(exponent)),
    reported: decimals(means({ exponent: 4.3 }).mean),
  },
  flow: {
    fromPrior: threeStates({ start: 'prior' }),
    fromCredibility: threeStates({}),
    noEvidence: threeStates({ kappa: [1, 1, 1] }),
  },
  fragility: { settled: fragility(0.075), vague: fragility(0.8) },
};
