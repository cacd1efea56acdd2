import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import type { Moment } from './compute.ts';
import { STEPS } from './flight.ts';

/** The target flies one unit east a step, so all three plots share this axis. */
export const AXIS: Interval = [0, STEPS + 0.5];

/** The unbroken spells of one filter, each with the moment before it, so that its line joins on. */
export function spellsOf(moments: readonly Moment[], filter: Moment['filter']): Moment[][] {
  const spells: Moment[][] = [];
  moments.forEach((moment, i) => {
    if (moment.filter !== filter) return;
    if (moments[i - 1]?.filter !== filter) spells.push(i > 0 ? [moments[i - 1]] : []);
    spells.at(-1)?.push(moment);
  });
  return spells;
}

export const boxOf = ([left, right]: Interval, [bottom, top]: Interval): Point[] => [
  [left, bottom],
  [left, top],
  [right, top],
  [right, bottom],
];

/** Boxes over the steps that the ESPF took, as one outline that runs along their floor. */
export const shadingOf = (moments: readonly Moment[], heights: Interval): Point[][] => [
  spellsOf(moments, 'espf').flatMap((spell) => {
    const own = spell.filter(({ filter }) => filter === 'espf');
    return boxOf([own[0].step - 0.5, own[own.length - 1].step + 0.5], heights);
  }),
];
