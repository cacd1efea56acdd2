// What the map and the close-up draw.
import type { Step } from '../../filtering/filters.ts';
import { apply, type Matrix, multiply } from '../../numerics/matrix.ts';
import type { Point } from '../../numerics/trace.ts';
import type { State } from '../../orbit/dynamics.ts';
import { groundPoint, localAxes } from '../../orbit/frames.ts';
import { UKF_SIGMAS } from '../../orbit/track.ts';
import { roundTo, tidy } from '../../ui/format.ts';
import { onMap } from './map-frame.ts';
import type { Runs } from './runs.ts';

/** A filter's claim on position, in metres from the truth: radial, in-track and cross-track. */
export interface Claim {
  centre: number[];
  /** Maps the unit ball onto it. */
  factor: Matrix;
}

export interface Moment {
  /** Which measurement it follows. */
  index: number;
  /** Counts up from 0. */
  pass: number;
  ground: Point;
  /** Null once that track is lost. */
  ukf: Claim | null;
  espf: Claim | null;
}

// In seconds. The cursor moves by 360, and a moment for every measurement would be a heavy download.
const BETWEEN_MOMENTS = 240;
const BETWEEN_PASSES = 600;

export function placeOf(t: number, state: State): Point {
  const [longitude, latitude] = groundPoint(t, state);
  return [roundTo(onMap(longitude), 0.5), roundTo(latitude, 0.1)];
}

function claimOf({ estimate, filter, lost }: Step, truth: State): Claim | null {
  if (lost) return null;
  const axes = localAxes(truth);
  const metres = (km: number): number => tidy(1000 * km, 3);
  const offset = estimate.centre.slice(0, 3).map((km, i) => km - truth[i]);
  const factor = multiply(
    axes,
    estimate.factor.slice(0, 3).map((row) => row.slice(0, 3)),
  );
  const reach = filter === 'ukf' ? UKF_SIGMAS : 1;
  return {
    centre: apply(axes, offset).map(metres),
    factor: factor.map((row) => row.map((km) => metres(reach * km))),
  };
}

/** The ends of each pass, each reopening, and some measurements between. */
export function momentsOf({ passes: { truth }, steps }: Runs): Moment[] {
  const moments: Moment[] = [];
  let [pass, shownAt] = [-1, -Infinity];
  truth.forEach(({ t, state }, index) => {
    if (t - (truth[index - 1]?.t ?? -Infinity) > BETWEEN_PASSES) pass++;
    const ends = (truth[index + 1]?.t ?? Infinity) - t > BETWEEN_PASSES;
    if (t - shownAt < BETWEEN_MOMENTS && !ends && !steps.espf[index].reopened) return;
    shownAt = t;
    const [ukf, espf] = [steps.ukf, steps.espf].map((run) => claimOf(run[index], state));
    moments.push({ index, pass, ground: placeOf(t, state), ukf, espf });
  });
  return moments;
}
