// What the prose quotes from the four plane figures.
import type { Schema, Stage, ValuesOf } from '../../figures/core/declaration.ts';
import { createStages } from '../../figures/core/stages.ts';
import { defaultsOf } from '../../figures/core/values.ts';
import { compute as gaussianLimit } from '../../figures/gaussian-limit/compute.ts';
import { shown } from '../../figures/gaussian-limit/describe.ts';
import { parameters as rules } from '../../figures/gaussian-limit/parameters.ts';
import { compute as supportPoints } from '../../figures/support-points/compute.ts';
import { shareOf } from '../../figures/support-points/describe.ts';
import { parameters as bends } from '../../figures/support-points/parameters.ts';
import { compute as switching } from '../../figures/switching/compute.ts';
import { parameters as flights, STRAIGHT } from '../../figures/switching/parameters.ts';
import { fixed, significant } from '../../ui/format.ts';

const resultOf =
  <P extends Schema, Result>(parameters: P, compute: (v: ValuesOf<P>, stage: Stage) => Result) =>
  (change: Partial<ValuesOf<P>> = {}): Result =>
    compute({ ...defaultsOf({ parameters }), ...change }, createStages());

const bent = resultOf(bends, supportPoints);
const stepped = resultOf(rules, gaussianLimit);
const flown = resultOf(flights, switching);

function momentsAt(change: Parameters<typeof stepped>[0]) {
  const { forecast, updated, kalman } = stepped(change);
  const [ours, theirs] = [{ forecast, updated }, kalman].map((cycle) => ({
    forecast: significant(cycle.forecast.variance),
    mean: shown(cycle.updated.mean),
    variance: significant(cycle.updated.variance),
  }));
  return { ...ours, kalman: theirs };
}

const { forecast } = stepped();
const printed = { route: STRAIGHT, proxy: 'printed', kappa: 1 } as const;

export const planeNumbers = {
  counts: bent().counts,
  fullGrid: significant(bent().counts.full, 7),
  held: { long: shareOf(bent().espf.held), short: shareOf(bent({ length: 0.8 }).espf.held) },
  entropyConstant: fixed(forecast.entropy - Math.log(forecast.variance) / 2, 3),
  spreads: momentsAt({}),
  wideGate: momentsAt({ noise: 0, y: 1, r: 3 }),
  unitGate: momentsAt({ noise: 0, y: 1 }),
  vague: momentsAt({ sd: 10, noise: 0, y: 5 }),
  calmProxy: {
    one: significant(flown({ ...printed, window: 1 }).calmProxy),
    ten: significant(flown({ ...printed, window: 10 }).calmProxy),
  },
  calmCrossings: flown({ route: STRAIGHT }).crossings,
  jumpy: [0, 0.2].map(
    (delta) => flown({ route: STRAIGHT, window: 1, kappa: 0.5, delta }).handovers.length,
  ),
};
