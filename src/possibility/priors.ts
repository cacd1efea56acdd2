import { checkNumber, checkNumbers, SMALLEST, unknownOption } from '../numerics/checks.ts';
import { constant, type Piecewise, parabola } from '../numerics/piecewise.ts';

export type Prior =
  | { type: 'gaussian'; mean: number; sd: number }
  /** 1 on [b, c] and 0 outside (a, d), for corners a ≤ b ≤ c ≤ d. */
  | { type: 'trapezoid'; corners: readonly number[] }
  | { type: 'vacuous' }
  /** The larger of two Gaussian shapes. The second has the given height, 1 by default. */
  | { type: 'two-peaked'; means: readonly number[]; sd: number; height?: number };

function trapezoid(corners: readonly number[]): Piecewise {
  checkNumbers('prior.corners', corners, 4);
  const [a, b, c, d] = corners;
  if (!(a <= b && b <= c && c <= d)) {
    throw new RangeError(`prior.corners must be in rising order, but are ${corners.join(', ')}.`);
  }
  const bend = (x: number): number => {
    if (x < b) return (x - a) ** -2;
    return x > c ? (d - x) ** -2 : 0;
  };
  return [
    {
      from: a,
      to: d,
      corners: [b, c],
      value(x) {
        if (x < b) return Math.log((b - a) / (x - a));
        return x > c ? Math.log((d - c) / (d - x)) : 0;
      },
      slope(x) {
        if (x < b) return -1 / (x - a);
        return x >= c ? 1 / (d - x) : 0;
      },
      curvature(from, to) {
        const ends = [bend(from), bend(to)];
        const kinked = (from < b && b <= to) || (from < c && c <= to) || from === c;
        return kinked ? [0, Infinity] : [Math.min(...ends), Math.max(...ends)];
      },
    },
  ];
}

function twoPeaked(means: readonly number[], weight: number, height: number): Piecewise {
  checkNumbers('prior.means', means, 2);
  checkNumber('prior.height', height, 0, 1);
  const [main, other] = means;
  const first = parabola(main, weight);
  if (main === other || height === 0) return [first];
  const handicap = -Math.log(height);
  const second = parabola(other, weight, handicap);
  const crossing = (main + other) / 2 + handicap / (2 * weight * (other - main));
  const [left, right] = main < other ? [first, second] : [second, first];
  return [
    { ...left, to: crossing },
    { ...right, from: crossing },
  ];
}

function gaussianWeight(sd: number): number {
  checkNumber('prior.sd', sd, SMALLEST);
  return 1 / (2 * sd * sd);
}

/** −log π, the information that the prior holds at each θ (B, Prop. 1). */
export function priorInformation(prior: Prior): Piecewise {
  switch (prior?.type) {
    case 'gaussian':
      checkNumber('prior.mean', prior.mean);
      return [parabola(prior.mean, gaussianWeight(prior.sd))];
    case 'trapezoid':
      return trapezoid(prior.corners);
    case 'vacuous':
      return [constant(0)];
    case 'two-peaked':
      return twoPeaked(prior.means, gaussianWeight(prior.sd), prior.height ?? 1);
    default:
      return unknownOption('prior.type', (prior as Prior | undefined)?.type, [
        'gaussian',
        'trapezoid',
        'vacuous',
        'two-peaked',
      ]);
  }
}
