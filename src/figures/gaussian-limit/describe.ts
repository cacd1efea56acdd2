import type { Summary } from '../../filtering/gate.ts';
import { roundTo, significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';

/** Rounded first, so that an integral's last digits do not show as a tiny mean. */
export const shown = (x: number): string => significant(roundTo(x, 1e-6));

const moments = ({ mean, variance }: Summary): string =>
  `mean ${shown(mean)} and variance ${significant(variance)}`;

export function describe({ forecast, updated, kalman, gate, agrees }: Result): string {
  const [ours, theirs] = [forecast, kalman.forecast].map(({ variance }) => significant(variance));
  if (agrees)
    return `This is the Kalman filter exactly: a forecast of variance ${ours}, then ${moments(updated)}.`;
  const against = ours === theirs ? 'as Kalman’s does' : `against Kalman’s ${theirs}`;
  return `The forecast has variance ${ours}, ${against}. The ${gate ? 'gate' : 'likelihood'} leaves ${moments(updated)}, against ${shown(kalman.updated.mean)} and ${significant(kalman.updated.variance)}.`;
}
