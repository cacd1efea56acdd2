// The numbers that the prose quotes as outputs, from the code that draws the figures.
import { median } from 'd3-array';
import { defaultsOf } from '../../figures/core/values.ts';
import { NEWCOMB } from '../../figures/posterior/measurements.ts';
import { SETTINGS } from '../../figures/posterior/settings.ts';
import { type Chances, nextHead, nextOutcome } from '../../figures/prediction/chances.ts';
import { showChance } from '../../figures/prediction/describe.ts';
import { compute as regression } from '../../figures/regression/compute.ts';
import { parameters as regressionParameters } from '../../figures/regression/parameters.ts';
import { lastOf, compute as sequence } from '../../figures/sequence/compute.ts';
import { triple } from '../../figures/sequence/describe.ts';
import {
  parameters as sequenceParameters,
  type Values,
} from '../../figures/sequence/parameters.ts';
import type { Loss } from '../../possibility/losses/index.ts';
import { posterior } from '../../possibility/update.ts';
import { rawBinomialCoverage, rawNormalCoverage } from '../../possibility/validification.ts';
import { fixed, percent } from '../../ui/format.ts';

const { domain, w, scale } = SETTINGS.newcomb.opening;
const peakOf = (loss: Loss): string =>
  fixed(posterior({ prior: { type: 'vacuous' }, loss, w, domain }).modeSet[0][0], 1);

const believed = (change: Partial<Values>): string =>
  triple(
    lastOf(sequence({ ...defaultsOf({ parameters: sequenceParameters }), ...change }).beliefs),
  );
const bothOrders = (change: Partial<Values>): Record<'forwards' | 'backwards', string> => ({
  forwards: believed({ rule: 'rescaled', ...change }),
  backwards: believed({ rule: 'rescaled', order: [2, 1], ...change }),
});

const fivePoints = regression({
  ...defaultsOf({ parameters: regressionParameters }),
  source: 'own',
  w: 1,
});

const bounds = ({ supProduct, choquet }: Chances): Record<'paper' | 'choquet', string> => ({
  paper: showChance(supProduct),
  choquet: showChance(choquet),
});

export default {
  newcomb: {
    squared: peakOf({ type: 'squared', data: NEWCOMB }),
    huber: peakOf({ type: 'huber', data: NEWCOMB, delta: scale }),
    median: median(NEWCOMB),
  },
  order: { ...bothOrders({}), lifted: believed({ rule: 'lifted' }) },
  culprit: bothOrders({ b: [1, 0.3, 0.3] }),
  logC: { raw: fixed(fivePoints.rawLogC, 3), shifted: fixed(fivePoints.logC, 3) },
  models: bounds(nextOutcome('13', 0.5)),
  coin: bounds(nextHead(7, 3, 1)),
  coverage: {
    ...Object.fromEntries(
      [1, 2, 3, 7].map((count) => [count, percent(rawNormalCoverage(0.05, 1, count))]),
    ),
    coin: percent(rawBinomialCoverage(0.5, 1, 10, 0.933)),
  },
};
