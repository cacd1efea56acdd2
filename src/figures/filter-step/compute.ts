// One cycle of the ESPF, by the functions that track the orbit, with each stage kept.
import { mean } from 'd3-array';
import { type Ellipsoid, inflate, place } from '../../filtering/ellipsoid.ts';
import { enclose, tightestOdds } from '../../filtering/enclose.ts';
import {
  checkSupport,
  type Prediction,
  predictSupport,
  refitSurvivors,
  reopenSupport,
  SIGMAS,
} from '../../filtering/espf.ts';
import { LostTrack } from '../../filtering/model.ts';
import { type Monitor, monitorOf } from '../../filtering/monitor.ts';
import { type Fix, pointsOf } from '../../filtering/plane.ts';
import { beside, SingularMatrix, triangularise } from '../../numerics/matrix.ts';
import type { Point } from '../../numerics/trace.ts';
import type { Stage } from '../core/declaration.ts';
import { fillingOf, reachesOf } from '../shared/ellipses.ts';
import type { Values } from './parameters.ts';
import { allowedBy, LAST, modelOf } from './world.ts';

export interface Forecast {
  placed: Point[];
  moved: Point[];
  /** The MVEE of the moved points, and the bound on its sum with the process noise. */
  wrapped: Ellipsoid;
  widened: Ellipsoid;
  /** The moved points, stretched with the ellipse. */
  points: Point[];
}

export type Outcome =
  | { kind: 'enclosed'; next: Ellipsoid; rho: number; yours: Ellipsoid; family: Ellipsoid[] }
  | { kind: 'reopened'; next: Ellipsoid; tried: Ellipsoid[] }
  /** `missed` is the share of the overlap that it leaves out. */
  | { kind: 'refitted'; next: Ellipsoid; missed: number }
  | { kind: 'lost'; next: null };

export interface Result {
  forecast: Forecast;
  allowed: Ellipsoid;
  gate: Ellipsoid;
  survivors: Point[];
  /** Whether the forecast and the sensor's bound share no state. */
  conflict: boolean;
  outcome: Outcome;
  monitor: Monitor;
}

const FAMILY = [0.05, 0.3, 0.5, 0.7, 0.85, 0.95];
const bare = ({ centre, factor }: Ellipsoid): Ellipsoid => ({ centre, factor });

function predict(bend: number, noise: number): [Prediction, Forecast] {
  const prediction = predictSupport(modelOf(bend, noise), LAST, 1);
  const [placed, moved, points] = [
    prediction.placed,
    prediction.moved,
    place(prediction, prediction.units),
  ].map(pointsOf);
  const [wrapped, widened] = [prediction.wrapped, prediction].map(bare);
  return [prediction, { placed, moved, wrapped, widened, points }];
}

function refit(prediction: Prediction, misfits: number[], r: number, allowed: Ellipsoid): Outcome {
  try {
    const next = refitSurvivors(prediction, misfits, r);
    const filling = fillingOf(allowed);
    const reaches = reachesOf(prediction, filling);
    const overlap = filling.filter((_, i) => reaches[i] <= 1);
    const missed = mean(reachesOf(next, overlap), (reach) => Number(reach > 1)) ?? 0;
    return { kind: 'refitted', next, missed };
  } catch (error) {
    if (!(error instanceof LostTrack || error instanceof SingularMatrix)) throw error;
    return { kind: 'lost', next: null };
  }
}

export function compute(values: Values, stage: Stage): Result {
  const { bend, noise, r } = values;
  const [prediction, forecast] = stage(predict, bend, noise);
  const allowed = allowedBy(values);
  const model = modelOf(bend, noise, allowed);
  const fix: Fix = { t: 1, place: [values.x, values.y] };
  const { slab, misfits, refuted } = checkSupport(model, prediction, fix);

  function outcomeOf(): Outcome {
    if (values.regenerate === 'survivors') return refit(prediction, misfits, r, allowed);
    if (refuted) {
      const tried: Ellipsoid[] = [];
      const reopen: typeof model.reopen = (centre, widening) => {
        const fresh = model.reopen(centre, widening);
        tried.push(inflate(fresh, SIGMAS.state));
        return fresh;
      };
      return {
        kind: 'reopened',
        next: reopenSupport({ ...model, reopen }, prediction, fix),
        tried,
      };
    }
    const odds = tightestOdds(slab);
    const [yours, ...family] = [values.rho, ...FAMILY].map((rho) =>
      enclose(prediction, slab, rho / (1 - rho)),
    );
    const next = enclose(prediction, slab, odds);
    return { kind: 'enclosed', next, rho: odds / (1 + odds), yours, family };
  }

  const outcome = outcomeOf();
  // G eq. 32. The sensor reads the state itself, so the readings' MVEE is the forecast.
  const spread = triangularise(beside(prediction.factor, allowed.factor));
  return {
    forecast,
    allowed,
    gate: inflate({ centre: allowed.centre, factor: spread }, r),
    survivors: forecast.points.filter((_, i) => misfits[i] <= r * r),
    conflict: refuted,
    outcome,
    monitor: monitorOf(misfits, r, outcome.next ?? prediction),
  };
}
