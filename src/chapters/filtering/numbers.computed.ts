// The numbers that the prose quotes as outputs, from the code that draws the figures.
import { mean } from 'd3-array';
import { distance } from '../../figures/orbit/describe.ts';
import { experimenting } from '../../figures/orbit/experiment.ts';
import nominal from '../../figures/orbit/opening.computed.ts';
import { NIS_95, STRESS } from '../../figures/orbit/parameters.ts';
import { finish } from '../../numerics/job.ts';
import { fixed, percent } from '../../ui/format.ts';
import { planeNumbers } from './plane-numbers.ts';

const { burn, bias } = STRESS;
const stressed = finish(experimenting({ ...nominal.settings, burn, bias }));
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
  plane: planeNumbers,
  measurements: nominal.hours.length,
  overTheLine: percent(mean(nominal.runs.ukf.nis, (nis) => Number(nis > NIS_95)) as number),
  nominal: endings(nominal),
  stressed: endings(stressed),
  biased: endings(finish(experimenting({ ...nominal.settings, bias: 5 }))),
};
