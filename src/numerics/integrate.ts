const LEAST_DEPTH = 3;
const MOST_DEPTH = 48;

/** ∫ f by adaptive Simpson's rule, for an f that is monotone or smooth, with heights of order 1. */
export function integrate(
  f: (x: number) => number,
  from: number,
  to: number,
  tolerance = 1e-13,
): number {
  const allowed = 15 * tolerance * (to - from);

  function refine(a: number, b: number, fa: number, fm: number, fb: number, depth: number): number {
    const middle = (a + b) / 2;
    const left = f((a + middle) / 2);
    const right = f((middle + b) / 2);
    const coarse = ((b - a) / 6) * (fa + 4 * fm + fb);
    const fine = ((b - a) / 12) * (fa + 4 * left + 2 * fm + 4 * right + fb);
    const settled = depth >= LEAST_DEPTH && !(Math.abs(fine - coarse) > allowed);
    if (settled || depth === MOST_DEPTH) return fine + (fine - coarse) / 15;
    return refine(a, middle, fa, left, fm, depth + 1) + refine(middle, b, fm, right, fb, depth + 1);
  }

  return from < to ? refine(from, to, f(from), f((from + to) / 2), f(to), 0) : 0;
}
