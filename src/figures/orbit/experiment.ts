import { range } from 'd3-array';
import type { Step } from '../../filtering/filters.ts';
import type { Monitor } from '../../filtering/monitor.ts';
import { type Job, portion } from '../../numerics/job.ts';
import type { Point } from '../../numerics/trace.ts';
import { type Passes, truePath } from '../../orbit/scenario.ts';
import { DURATION } from '../../orbit/schedule.ts';
import { positionError } from '../../orbit/score.ts';
import { summarise } from '../../orbit/track.ts';
import { tidy } from '../../ui/format.ts';
import { type Moment, momentsOf, placeOf } from './moments.ts';
import { SEEDS, type Settings } from './parameters.ts';
import {
  brief,
  type FilterName,
  hourOf,
  type Outcome,
  outcomesOf,
  running,
  scenarioOf,
} from './runs.ts';

/** Each list has an entry a measurement, until the track is lost. In metres. */
export interface Run {
  error: number[];
  bound: number[];
}

export interface Experiment {
  settings: Settings;
  /** When each measurement was made. */
  hours: number[];
  runs: {
    ukf: Run & { nis: number[] };
    /** The monitor's other two signals follow from the surprisal and the width. */
    espf: Run & Record<'surprisal' | 'width' | 'pruned' | 'logDet', number[]>;
  };
  outcomes: Record<FilterName, Outcome>;
  /** The point beneath the satellite, at even steps over the two days. */
  groundTrack: Point[];
  moments: Moment[];
  /** The outcomes over this seed and those after it, when asked for. */
  repeats: Record<FilterName, Outcome>[];
}

const GROUND_STEPS = 720;

const held = (steps: Step[]): Step[] => steps.filter(({ lost }) => !lost);

const runOf = (steps: Step[], { truth }: Passes): Run => ({
  error: steps.map((step, i) => tidy(positionError(step, truth[i]), 2)),
  bound: steps.map((step, i) => tidy(1000 * summarise(step, truth[i].t).bound, 2)),
});

export function* experimenting(settings: Settings): Job<Experiment> {
  const count = settings.repeat ? SEEDS : 1;
  const runs = yield* portion(running(settings), 0, 1 / count);
  const outcomes = outcomesOf(runs, settings);
  const repeats = settings.repeat ? [outcomes] : [];
  for (const i of range(1, count)) {
    const seed = (settings.seed + i) % 2 ** 32;
    const again = yield* portion(running({ ...settings, seed }), i / count, (i + 1) / count);
    repeats.push(outcomesOf(again, settings));
  }

  const { passes } = runs;
  const [ukf, espf] = [held(runs.steps.ukf), held(runs.steps.espf)];
  const signal = (name: keyof Monitor, digits: number): number[] =>
    espf.map(({ monitor }) => tidy((monitor as Monitor)[name], digits));
  return {
    settings,
    hours: passes.measurements.map(({ t }) => hourOf(t)),
    runs: {
      ukf: { ...runOf(ukf, passes), nis: ukf.map(({ nis }) => brief(nis)) },
      espf: {
        ...runOf(espf, passes),
        surprisal: signal('surprisal', 2),
        width: signal('width', 2),
        pruned: signal('pruned', 3),
        logDet: signal('logDet', 3),
      },
    },
    outcomes,
    groundTrack: truePath(scenarioOf(settings), DURATION / GROUND_STEPS).map(({ t, state }) =>
      placeOf(t, state),
    ),
    moments: momentsOf(runs),
    repeats,
  };
}
