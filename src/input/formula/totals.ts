// Sums over the first n cells, four at a turn for the reason given at STRIDE in operations.ts.

export function total(cells: Float64Array, n: number): number {
  let sum = 0;
  let i = 0;
  for (; i + 4 <= n; i += 4) sum += cells[i] + cells[i + 1] + (cells[i + 2] + cells[i + 3]);
  for (; i < n; i++) sum += cells[i];
  return sum;
}

/** Four such numbers can be multiplied without overflow or underflow. */
const moderate = (x: number): boolean => x > 1e-70 && x < 1e70;

/** Takes one logarithm for four cells where it can, as they are most of such a loss's cost. */
export function totalOfLogs(cells: Float64Array, n: number): number {
  let sum = 0;
  let i = 0;
  for (; i + 4 <= n; i += 4) {
    const a = cells[i];
    const b = cells[i + 1];
    const c = cells[i + 2];
    const d = cells[i + 3];
    sum +=
      moderate(a) && moderate(b) && moderate(c) && moderate(d)
        ? Math.log(a * b * (c * d))
        : Math.log(a) + Math.log(b) + Math.log(c) + Math.log(d);
  }
  for (; i < n; i++) sum += Math.log(cells[i]);
  return sum;
}
