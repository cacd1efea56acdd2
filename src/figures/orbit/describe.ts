import { fixed, significant } from '../../ui/format.ts';
import type { Experiment } from './experiment.ts';
import type { Outcome } from './runs.ts';

export const distance = (metres: number): string =>
  metres < 995 ? `${significant(metres, 2)}\u00a0m` : `${significant(metres / 1000, 2)}\u00a0km`;

export const lostAt = ({ hour, reason }: NonNullable<Outcome['lost']>): string =>
  `lost the track at hour ${fixed(hour, 1)}: ${reason}`;

function ending({ finalError, finalBound, lost }: Outcome): string {
  if (lost) return lostAt(lost);
  const verdict = finalError <= finalBound ? 'within' : 'outside';
  return `ends ${distance(finalError)} off, ${verdict} the ${distance(finalBound)} that it claims`;
}

export function describe({ hours, outcomes: { ukf, espf } }: Experiment): string {
  const { length, 0: first } = espf.reopenedAt;
  const times = length === 1 ? 'once, at' : `${length} times, from`;
  const reopening =
    length === 0
      ? espf.lost
        ? ''
        : 'It met no conflict.'
      : `It met a conflict and reopened its model ${times} hour ${fixed(first, 1)}.`;
  return `After ${hours.length} measurements, the UKF ${ending(ukf)}. The ESPF ${ending(espf)}. ${reopening}`.trim();
}
