import { type Job, portion } from '../../numerics/job.ts';
import { HOUR } from '../../orbit/earth.ts';
import { type Passes, type Scenario, simulating } from '../../orbit/scenario.ts';
import { filtering, summarise } from '../../orbit/track.ts';
import type { TrackInput } from '../../orbit/track-input.ts';
import { tidy } from '../../ui/format.ts';

/** One filter's two days. Each list has an entry a measurement, until the track is lost. */
export interface Run {
  /** In metres, as is the bound. */
  error: number[];
  bound: number[];
  /** The ESPF's surprisal, or any other filter's NIS. */
  alarm: number[];
  reopenedAt: number[];
  /** Its last estimate of Arecibo's bias, in metres. */
  bias: number;
  lost: { hour: number; reason: string } | null;
}

/** A run without its lists, for a filter that has no plot. */
export interface Outcome extends Pick<Run, 'reopenedAt' | 'bias' | 'lost'> {
  finalError: number;
  finalBound: number;
  /** The share of its steps at which the error was within the bound. */
  withinBound: number;
}

export interface Experiment {
  scenario: Scenario;
  /** When each measurement was made. */
  hours: number[];
  runs: Record<'ukf' | 'espf', Run>;
  outcomes: Record<'ukf' | 'espf' | 'reopening' | 'adaptive', Outcome>;
}

const REOPEN_ABOVE_NIS = 30;

// More digits would show nowhere, and the opening run is shipped with the page.
const brief = (x: number): number => tidy(x, 3);
const hourOf = (seconds: number): number => tidy(seconds / HOUR, 5);

function* running(passes: Passes, options: Pick<TrackInput, 'filter' | 'reopenAbove'>): Job<Run> {
  const all = (yield* filtering({ ...passes, ...options })).map((step, i) =>
    summarise(step, passes.measurements[i].t),
  );
  const steps = all.filter(({ lost }) => !lost);
  const firstLost = all[steps.length];
  return {
    error: steps.map(({ state }, i) => {
      const offsets = state.slice(0, 3).map((km, axis) => km - passes.truth[i].state[axis]);
      return brief(1000 * Math.hypot(...offsets));
    }),
    bound: steps.map(({ bound }) => brief(1000 * bound)),
    alarm: steps.map(({ nis, surprisal }) =>
      brief(options.filter === 'espf' ? (surprisal as number) : nis),
    ),
    reopenedAt: steps.filter(({ reopened }) => reopened).map(({ t }) => hourOf(t)),
    bias: brief(all[all.length - 1].biases[0]),
    lost: firstLost?.lost ? { hour: hourOf(firstLost.t), reason: firstLost.lost } : null,
  };
}

const outcomeOf = ({ error, bound, reopenedAt, bias, lost }: Run): Outcome => ({
  finalError: error[error.length - 1],
  finalBound: bound[bound.length - 1],
  withinBound: error.filter((metres, i) => metres <= bound[i]).length / error.length,
  reopenedAt,
  bias,
  lost,
});

/** Simulates the passes, and gives the same ones to all four filters. */
export function* experimenting(scenario: Scenario): Job<Experiment> {
  // The shares follow the time that each part takes.
  const passes = yield* portion(simulating(scenario), 0, 0.04);
  const ukf = yield* portion(running(passes, { filter: 'ukf' }), 0.04, 0.12);
  const espf = yield* portion(running(passes, { filter: 'espf' }), 0.12, 0.8);
  const reopening = yield* portion(
    running(passes, { filter: 'ukf', reopenAbove: REOPEN_ABOVE_NIS }),
    0.8,
    0.9,
  );
  const adaptive = yield* portion(running(passes, { filter: 'adaptive' }), 0.9, 1);
  return {
    scenario,
    hours: passes.measurements.map(({ t }) => hourOf(t)),
    runs: { ukf, espf },
    outcomes: {
      ukf: outcomeOf(ukf),
      espf: outcomeOf(espf),
      reopening: outcomeOf(reopening),
      adaptive: outcomeOf(adaptive),
    },
  };
}
