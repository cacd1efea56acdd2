// Choosing a band for new observations on held-out rows (B §6 and App. B), for any model.
import { quickselect, range, shuffler } from 'd3-array';
import type { Interval } from '../numerics/interval.ts';
import { type Job, portion } from '../numerics/job.ts';
import { uniformDraws } from '../numerics/random.ts';

/** Deals the indices of the rows at random into those to fit and those to hold out. */
export function splitRows(
  count: number,
  heldOutShare: number,
  seed: number,
): Record<'fitted' | 'heldOut', number[]> {
  const order = shuffler(uniformDraws(seed))(range(count));
  const heldOut = order.splice(0, Math.round(count * heldOutShare));
  return { fitted: order, heldOut };
}

/** The share of the observations that lie in their own band. It needs at least one. */
export function coverage(
  observations: readonly number[],
  bandOf: (index: number) => Interval,
): number {
  const covered = observations.filter((y, i) => {
    const [low, high] = bandOf(i);
    return y >= low && y <= high;
  });
  return covered.length / observations.length;
}

export interface Calibration {
  /** The coverage at each strength tried. It need not fall steadily, since w also moves the mode. */
  curve: [w: number, coverage: number][];
  /** The greatest strength found to reach the target. Null if none of those tried does. */
  w: number | null;
  /** The coverage at that strength or, without one, the best that any gave. */
  coverage: number;
}

/**
 * Looks for the strongest w whose bands still reach a target coverage. It tries `strengths`, which
 * are positive and rising, and then halves the ratio between the last success and the next failure.
 * A coverage that is slow to find may be a job.
 */
export function* calibrateStrength(
  coverageAt: (w: number) => number | Job<number>,
  target: number,
  strengths: readonly number[],
  halvings = 10,
): Job<Calibration> {
  const curve: Calibration['curve'] = [];
  let tried = 0;
  function* trying(w: number): Job<number> {
    const [from, to] = [tried++, tried].map((count) => count / (strengths.length + halvings));
    const answer = coverageAt(w);
    const share = typeof answer === 'number' ? answer : yield* portion(answer, from, to);
    yield to;
    return share;
  }
  for (const w of strengths) curve.push([w, yield* trying(w)]);
  const last = curve.findLastIndex(([, share]) => share >= target);
  if (last < 0) return { curve, w: null, coverage: Math.max(...curve.map(([, share]) => share)) };

  let [w, reached] = curve[last];
  let tooStrong = strengths[last + 1];
  for (let i = 0; tooStrong !== undefined && i < halvings; i++) {
    const middle = Math.sqrt(w * tooStrong);
    const share = yield* trying(middle);
    if (share >= target) [w, reached] = [middle, share];
    else tooStrong = middle;
  }
  return { curve, w, coverage: reached };
}

// Keeps a product such as 0.07 × 100 from being rounded up past its whole number.
const ROUND_OFF = 1e-9;

/** Which of so many held-out scores, counting from the least, split conformal prediction takes. */
export const conformalRank = (count: number, target: number): number =>
  Math.max(1, Math.ceil((count + 1) * target - ROUND_OFF));

/**
 * Split conformal prediction. `scores` say how badly a fit made without them misses each held-out
 * row. A new row, exchangeable with those, scores at most this with chance at least `target`.
 * It is Infinity when there are too few rows to promise that much.
 */
export function conformalQuantile(scores: readonly number[], target: number): number {
  const rank = conformalRank(scores.length, target);
  return rank > scores.length ? Infinity : quickselect([...scores], rank - 1)[rank - 1];
}
