import { constant, type Piece, type Piecewise } from '../../numerics/piecewise.ts';

/** How many data lie further than `tolerance` from θ. */
export function zeroOneLoss(data: ArrayLike<number>, tolerance: number): Piecewise {
  const sorted = Float64Array.from(data).sort();
  const n = sorted.length;
  const opensAt = (i: number): number => (i < n ? sorted[i] - tolerance : Infinity);
  const closesAt = (i: number): number => (i < n ? sorted[i] + tolerance : Infinity);

  const pieces: Piece[] = [];
  let from = -Infinity;
  let opened = 0;
  let closed = 0;
  while (closed < n) {
    const edge = Math.min(opensAt(opened), closesAt(closed));
    const open = opened - closed;
    pieces.push(constant(n - open, from, edge));

    // Edges that meet in decimals, such as 0.1 + 0.2 and 0.5 − 0.2, must meet here too.
    const reach = edge + 4 * Number.EPSILON * (Math.abs(edge) + tolerance);
    while (opensAt(opened) <= reach) opened++;
    const atEdge = opened - closed;
    while (closesAt(closed) <= reach) closed++;
    if (atEdge > Math.max(open, opened - closed)) pieces.push(constant(n - atEdge, edge, edge));
    from = edge;
  }
  return [...pieces, constant(n, from, Infinity)];
}
