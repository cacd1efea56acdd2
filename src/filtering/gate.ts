// The gate of G eqs. 32–33 on the line, in the limit of a continuous support.
import { integrate } from '../numerics/integrate.ts';
import type { Interval } from '../numerics/interval.ts';
import type { Gaussian } from '../possibility/gaussian.ts';

// In standard deviations. Past it a bell is under 10⁻¹⁷ of its peak.
const REACH = 9;
const TOLERANCE = 1e-9;

/** The states that pass, when Πₑ is the sum of the forecast's variance and the sensor's. */
export function gateOf(forecast: Gaussian, reading: Gaussian, radius: number): Interval {
  const half = radius * Math.sqrt(1 / forecast.precision + 1 / reading.precision);
  return [reading.mean - half, reading.mean + half];
}

export interface Summary {
  /** Of the shape, read as a density. */
  mean: number;
  variance: number;
  /** ∫ log Vα dα, with the shape lifted to height 1. */
  entropy: number;
}

/** What is left of a bell inside a gate. Closed forms would give 0/0 for a gate far in a tail. */
export function gated({ mean, precision }: Gaussian, gate: Interval): Summary {
  const sd = precision ** -0.5;
  // In standard deviations, and mirrored so that the gate's middle is not below the peak.
  const side = gate[0] + gate[1] < 2 * mean ? -1 : 1;
  const [from, to] = gate.map((x) => (side * (x - mean)) / sd).sort((a, b) => a - b);
  const peak = Math.max(0, from);
  // The cut at α = exp(−t²/2) runs so far to each side of the peak.
  const below = (t: number): number => Math.min(peak - from, t);
  const above = (t: number): number =>
    Math.min(to - peak, (t * t) / (Math.sqrt(peak * peak + t * t) + peak));

  const width = below(REACH) + above(REACH);
  const start = -below(REACH) / width;
  const height = (offset: number): number => Math.exp(-offset * (peak + offset / 2));
  const [area, first, second] = [0, 1, 2].map((power) =>
    integrate((u) => u ** power * height(u * width), start, start + 1, TOLERANCE),
  );
  const logLength = (t: number): number =>
    t === 0 ? 0 : t * Math.exp((-t * t) / 2) * Math.log(below(t) + above(t));
  return {
    mean: mean + side * sd * (peak + (width * first) / area),
    variance: (sd * width) ** 2 * (second / area - (first / area) ** 2),
    entropy: Math.log(sd) + integrate(logLength, 0, REACH, TOLERANCE),
  };
}
