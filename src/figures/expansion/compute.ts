import { expandedWidth, extension, fragility } from '../../possibility/expansion.ts';
import type { Values } from './parameters.ts';

/** The odds that the settled model gives three parts of the old space. They are our choice. */
export const ODDS = [5, 3, 2];

export interface Result {
  /** Of the three old parts, and then of the new region. */
  probabilities: number[];
  oldMass: number;
  newWidth: number;
  fragility: number;
}

export function compute({ size, mass, width }: Values): Result {
  // With no new region, there is nowhere to put new mass.
  const moved = size > 0 ? mass : 0;
  return {
    probabilities: extension(ODDS, moved),
    oldMass: 1 - moved,
    newWidth: expandedWidth(width, size),
    fragility: fragility(width),
  };
}
