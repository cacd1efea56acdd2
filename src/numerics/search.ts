/**
 * The last number, going from `inside` toward `outside`, at which `holds` is true.
 * Bisects down to neighbouring doubles, so it is exact at a kink or a jump too.
 */
export function boundary(holds: (x: number) => boolean, inside: number, outside: number): number {
  for (;;) {
    const middle = inside * outside < 0 ? 0 : inside + (outside - inside) / 2;
    if (middle === inside || middle === outside) return inside;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Where a function with a single trough is least, by golden-section search. */
export function argmin(
  f: (x: number) => number,
  from: number,
  to: number,
  tolerance: number,
): number {
  let left = to - GOLDEN * (to - from);
  let right = from + GOLDEN * (to - from);
  let atLeft = f(left);
  let atRight = f(right);
  while (to - from > tolerance) {
    if (atLeft < atRight) {
      to = right;
      right = left;
      atRight = atLeft;
      left = to - GOLDEN * (to - from);
      atLeft = f(left);
    } else {
      from = left;
      left = right;
      atLeft = atRight;
      right = from + GOLDEN * (to - from);
      atRight = f(right);
    }
  }
  return atLeft < atRight ? left : right;
}
