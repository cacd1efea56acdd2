// The numbers that the prose quotes as outputs, from the code that draws the figures.
import { mean, median } from 'd3-array';
import { compute as collapse } from '../figures/collapse/compute.ts';
import { decimals } from '../figures/collapse/describe.ts';
import { parameters as collapseParameters } from '../figures/collapse/parameters.ts';
import { createStages } from '../figures/core/stages.ts';
import { defaultsOf } from '../figures/core/values.ts';
import { distance } from '../figures/orbit/describe.ts';
import { experimenting } from '../figures/orbit/experiment.ts';
import nominal from '../figures/orbit/opening.computed.ts';
import { NIS_95, STRESS } from '../figures/orbit/parameters.ts';
import { NEWCOMB } from '../figures/posterior/measurements.ts';
import { SETTINGS } from '../figures/posterior/settings.ts';
import { finish } from '../numerics/job.ts';
import type { Loss } from '../possibility/losses/index.ts';
import { posterior } from '../possibility/update.ts';
import { fixed, percent } from '../ui/format.ts';

const { domain, w, scale } = SETTINGS.newcomb.opening;
const peakOf = (loss: Loss): string =>
  fixed(posterior({ prior: { type: 'vacuous' }, loss, w, domain }).modeSet[0][0], 1);

const { steps } = collapse(defaultsOf({ parameters: collapseParameters }), createStages());

const { burn, bias } = STRESS;
const stressed = finish(experimenting({ ...nominal.scenario, burn, bias }));
const endings = ({ outcomes }: typeof nominal) =>
  Object.fromEntries(
    Object.entries(outcomes).map(([filter, outcome]) => [
      filter,
      {
        error: distance(outcome.finalError),
        bound: distance(outcome.finalBound),
        bias: `${fixed(outcome.bias, 1)} m`,
      },
    ]),
  );

export default {
  newcomb: {
    squared: peakOf({ type: 'squared', data: NEWCOMB }),
    huber: peakOf({ type: 'huber', data: NEWCOMB, delta: scale }),
    median: median(NEWCOMB),
  },
  steps: steps.map(
    (row) =>
      row && {
        lower: decimals(row.lower),
        upper: decimals(row.upper),
        gap: decimals(row.gap),
        table: decimals(row.widths.table),
        middle: decimals(row.widths.middle),
        kernel: decimals(row.widths.kernel),
      },
  ),
  measurements: nominal.hours.length,
  overTheLine: percent(mean(nominal.runs.ukf.alarm, (nis) => Number(nis > NIS_95)) as number),
  nominal: endings(nominal),
  stressed: endings(stressed),
  biased: endings(finish(experimenting({ ...nominal.scenario, bias: 5 }))),
};
