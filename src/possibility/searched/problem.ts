// The update of B eq. 5 for any loss and prior in one or two unknowns. `../update.ts` knows the
// shape of its losses and misses nothing. This knows only their values, and has to search.
import { type Field, mapping, type Spot } from '../../numerics/costly/probe.ts';
import { type Start, settling, type Trough } from '../../numerics/costly/ridge.ts';
import { distinct, FAR, findingTroughs } from '../../numerics/costly/troughs.ts';
import type { Interval } from '../../numerics/interval.ts';
import type { Job } from '../../numerics/job.ts';

export interface Loss {
  /** Summed over the rows. */
  field: Field;
  /** A cheap stand-in, from a sample of a large table, which guides the search. */
  pilot?: Field;
}

export interface Problem {
  loss: Loss;
  /** −log π, up to a constant. Absent for the vacuous prior. */
  prior?: (point: readonly number[]) => number;
  /** One for each unknown, or `EVERYWHERE`. */
  ranges: readonly Interval[];
  /** Places worth trying, for a single unknown. */
  hints: readonly number[];
  /** Whether values are cheap enough to draw with many of them. */
  fine: boolean;
}

/** A problem with all that can be known of it before w is. */
export interface Terrain extends Problem {
  /** Lowest first. The first one's value is m(y) in B eq. 2. */
  lossTroughs: Trough[];
  priorTroughs: Trough[];
}

/** A loss or a prior that has no least value, or no value at all. */
export class Unsolvable extends Error {
  part: 'loss' | 'prior';
  why: 'unbounded' | 'nowhere';
  constructor(part: Unsolvable['part'], why: Unsolvable['why']) {
    super(`The ${part} is ${why === 'nowhere' ? 'nowhere finite' : 'unbounded'}.`);
    this.part = part;
    this.why = why;
  }
}

// How many of the pilot's troughs are followed up on the whole table.
const FOLLOWED = 4;

/** Searches the pilot, and then walks downhill on the real thing from what it found and from `also`. */
export function* troughsOf(
  { field, pilot }: Loss,
  { ranges, hints }: Problem,
  also: readonly Start[] = [],
): Job<Trough[]> {
  const scout = pilot ?? field;
  const settle = (starts: readonly Start[], on: Field): Job<Trough[]> =>
    mapping(starts, (start) => settling(on, start, ranges));
  const found = yield* findingTroughs(scout, ranges, hints);
  const rough = yield* distinct(scout, [...found, ...(yield* settle(also, scout))]);
  const starts = pilot ? rough.slice(0, FOLLOWED) : rough;
  const troughs = yield* mapping(starts, (start) => settling(field, start, ranges, true));
  return yield* distinct(field, troughs);
}

function checked(troughs: Trough[], part: Unsolvable['part']): Trough[] {
  if (troughs.length === 0) throw new Unsolvable(part, 'nowhere');
  if (troughs[0].point.some((x) => Math.abs(x) > FAR / 10)) throw new Unsolvable(part, 'unbounded');
  return troughs;
}

export function* surveying(problem: Problem): Job<Terrain> {
  const { loss, prior } = problem;
  // biome-ignore lint/correctness/useYield: a prior reads no rows, so it never needs to pause.
  function* field(point: readonly number[]): Job<Spot> {
    return { point, value: prior?.(point) ?? 0 };
  }
  const lossTroughs = checked(yield* troughsOf(loss, problem), 'loss');
  // A narrow prior is most likely to lie near the data.
  const priorTroughs = prior && checked(yield* troughsOf({ field }, problem, lossTroughs), 'prior');
  return { ...problem, lossTroughs, priorTroughs: priorTroughs ?? [] };
}

/** −log π, from 0 up. */
export const priorAt = ({ prior, priorTroughs }: Terrain, point: readonly number[]): number =>
  prior ? prior(point) - priorTroughs[0].value : 0;

/** −log π + w ℓ. The loss keeps its size, from which the searches judge their round-off. */
export const weighted = (terrain: Terrain, loss: Field, w: number): Field =>
  function* (point) {
    const prior = priorAt(terrain, point);
    const matters = w > 0 && prior < Infinity;
    return { point, value: matters ? prior + w * (yield* loss(point)).value : prior };
  };

/** The troughs of −log π + w ℓ, lowest first. There are none under total conflict. */
export function* modesOf(terrain: Terrain, w: number): Job<Trough[]> {
  const { loss, prior, lossTroughs, priorTroughs } = terrain;
  if (!prior) {
    const troughs = w > 0 ? lossTroughs : lossTroughs.slice(0, 1);
    return troughs.map((trough) => ({ ...trough, value: w * trough.value }));
  }
  const field = weighted(terrain, loss.field, w);
  const pilot = loss.pilot && weighted(terrain, loss.pilot, w);
  return yield* troughsOf({ field, pilot }, terrain, [lossTroughs[0], priorTroughs[0]]);
}
