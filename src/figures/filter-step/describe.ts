import { fixed, significant } from '../../ui/format.ts';
import { areaOf } from '../shared/ellipses.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';
import { LAST } from './world.ts';

const area = (ellipse: Parameters<typeof areaOf>[0]): string => significant(areaOf(ellipse));

function ending({ outcome, forecast, survivors }: Result, { rho }: Values): string {
  switch (outcome.kind) {
    case 'enclosed': {
      const least =
        outcome.rho === 0
          ? 'None is smaller than the forecast, so the filter keeps that'
          : `The least, at ρ = ${fixed(outcome.rho, 2)}, has area ${area(outcome.next)}`;
      return `Every blend holds the overlap. ${least}; yours, at ${fixed(rho, 2)}, has ${area(outcome.yours)}, and the forecast ${area(forecast.widened)}.`;
    }
    case 'reopened':
      return `Conflict: no state in the forecast could give this reading. The filter reopens to ${2 ** (outcome.tried.length - 1)} times its first bounds, and the reading cuts that to area ${area(outcome.next)}.`;
    case 'refitted':
      return `The ellipse round the ${survivors.length} survivors has area ${area(outcome.next)}. ${outcome.missed > 0 ? `It leaves out about ${Math.max(1, Math.round(100 * outcome.missed))}% of the overlap, where the truth may be.` : 'Nothing makes it hold the overlap, though here it loses little or none.'}`;
    case 'lost':
      return survivors.length === 0
        ? 'The gate prunes every point. Nothing is left to normalise, and the track is lost.'
        : 'The points that pass the gate span no area, so no ellipse fits them. The track is lost.';
  }
}

export function describe(result: Result, values: Values): string {
  const { forecast, survivors, conflict } = result;
  const count = forecast.points.length;
  switch (values.stage) {
    case 'place':
      return `The last support has area ${area(LAST)}. Its ${count} points carry no weights: they only mark out the set.`;
    case 'move':
      return `The dynamics move each point. The least ellipse round them has area ${area(forecast.wrapped)}, up from ${area(LAST)}.`;
    case 'sum':
      if (values.noise === 0) return 'With no process noise, the forecast is the MVEE itself.';
      return `Noise may push any state up to ${significant(values.noise)} further. An ellipse that allows for that has area ${area(forecast.widened)}, from ${area(forecast.wrapped)}, and the points stretch with it.`;
    case 'gate':
      return `The gate keeps ${survivors.length} of the ${count} points and prunes ${count - survivors.length}.${conflict ? ' No state in the forecast is within the sensor’s bound.' : ''}`;
    case 'enclose':
      return ending(result, values);
  }
}
