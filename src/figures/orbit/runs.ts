import type { Step } from '../../filtering/filters.ts';
import { type Job, portion } from '../../numerics/job.ts';
import { HOUR } from '../../orbit/earth.ts';
import { type Passes, type Scenario, simulating } from '../../orbit/scenario.ts';
import { holdsTruth, positionError } from '../../orbit/score.ts';
import { filtering, summarise } from '../../orbit/track.ts';
import { tidy } from '../../ui/format.ts';
import { NIS_ALARM, type Settings, STATION_NAMES } from './parameters.ts';

export type FilterName = 'ukf' | 'espf' | 'reopening' | 'adaptive';

export interface Runs {
  passes: Passes;
  steps: Record<FilterName, Step[]>;
}

export interface Outcome {
  /** In metres, as are the bound and the bias. */
  finalError: number;
  finalBound: number;
  /** The share of all steps at which the whole true state was inside its ellipsoid. */
  truthInside: number;
  reopenedAt: number[];
  /** Its last estimate for the biased station. */
  bias: number;
  lost: { hour: number; reason: string } | null;
}

// More digits would show nowhere, and the opening run is shipped with the page.
export const brief = (x: number): number => tidy(x, 3);
export const hourOf = (seconds: number): number => tidy(seconds / HOUR, 5);

const indexOf = (station: Settings['station']): number =>
  Object.keys(STATION_NAMES).indexOf(station);

export const scenarioOf = (settings: Settings): Scenario => ({
  ...settings,
  onset: settings.onset * HOUR,
  station: indexOf(settings.station),
});

/** Simulates the passes, and gives the same ones to all four filters. */
export function* running(settings: Settings): Job<Runs> {
  const { regenerate, radius, resolve, audit } = settings;
  const passes = yield* portion(simulating(scenarioOf(settings)), 0, 0.05);
  const shared = {
    ...passes,
    alpha: Number(settings.alpha),
    level: Number(settings.level) as 2 | 3,
  };
  const espf = { ...shared, filter: 'espf', regenerate, radius, resolve, audit } as const;
  const reopening = { ...shared, filter: 'ukf', reopenAbove: NIS_ALARM } as const;
  // The shares follow the time that each part takes.
  const steps = {
    ukf: yield* portion(filtering({ ...shared, filter: 'ukf' }), 0.05, 0.2),
    espf: yield* portion(filtering(espf), 0.2, 0.7),
    reopening: yield* portion(filtering(reopening), 0.7, 0.85),
    adaptive: yield* portion(filtering({ ...shared, filter: 'adaptive' }), 0.85, 1),
  };
  return { passes, steps };
}

function outcomeOf(steps: Step[], { truth }: Passes, station: number): Outcome {
  const firstLost = steps.findIndex(({ lost }) => lost);
  const last = steps.length - 1;
  const { bound, biases, lost } = summarise(steps[last], truth[last].t);
  const held = steps.filter((step, i) => !step.lost && holdsTruth(step, truth[i], station));
  return {
    finalError: brief(positionError(steps[last], truth[last])),
    finalBound: brief(1000 * bound),
    truthInside: held.length / steps.length,
    reopenedAt: truth.filter((_, i) => steps[i].reopened).map(({ t }) => hourOf(t)),
    bias: brief(biases[station]),
    lost: lost ? { hour: hourOf(truth[firstLost].t), reason: lost } : null,
  };
}

export const outcomesOf = ({ passes, steps }: Runs, { station }: Settings) =>
  Object.fromEntries(
    Object.entries(steps).map(([name, run]) => [name, outcomeOf(run, passes, indexOf(station))]),
  ) as Record<FilterName, Outcome>;
