// The numbers that the prose quotes as outputs, from the code that draws the figures.
import { mean } from 'd3-array';
import { distance } from '../../figures/orbit/describe.ts';
import { experimenting } from '../../figures/orbit/experiment.ts';
import nominal from '../../figures/orbit/opening.computed.ts';
import { NIS_95, type Settings, STRESS } from '../../figures/orbit/parameters.ts';
import { finish } from '../../numerics/job.ts';
import { fixed, percent } from '../../ui/format.ts';
import { planeNumbers } from './plane-numbers.ts';

const endings = ({ outcomes }: typeof nominal) =>
  Object.fromEntries(
    Object.entries(outcomes).map(([filter, outcome]) => [
      filter,
      {
        error: distance(outcome.finalError),
        bound: distance(outcome.finalBound),
        bias: `${fixed(outcome.bias, 1)} m`,
        inside: percent(outcome.truthInside),
      },
    ]),
  );

const run = (change: Partial<Settings>): typeof nominal =>
  finish(experimenting({ ...nominal.settings, ...change }));

/** The prose says that the ESPF loses these runs, so the build stops if it does not. */
function lossIn({ outcomes: { espf } }: typeof nominal): string {
  if (!espf.lost) throw new Error('The ESPF holds a track that the chapter says it loses');
  return `loses the track at hour ${fixed(espf.lost.hour, 1)}`;
}

const inTrack = { burn: 10, direction: 'in-track' } as const;
const tooHard = run({ ...inTrack, burn: 20 });

export default {
  plane: planeNumbers,
  measurements: nominal.hours.length,
  overTheLine: percent(mean(nominal.runs.ukf.nis, (nis) => Number(nis > NIS_95)) as number),
  nominal: endings(nominal),
  stressed: endings(run({ burn: STRESS.burn, bias: STRESS.bias })),
  biased: endings(run({ bias: 5 })),
  audited: endings(run({ bias: 5, audit: true })),
  gateAlone: lossIn(run({ regenerate: 'survivors' })),
  stepByStep: lossIn(run({ ...inTrack, resolve: false })),
  solvedAgain: endings(run(inTrack)),
  tooHard: { ...endings(tooHard), loss: lossIn(tooHard) },
};
