/** Closed. A single point is [x, x]. */
export type Interval = readonly [from: number, to: number];

export const clamp = (x: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, x));

/** The same set as sorted intervals that do not touch. */
export function union(intervals: readonly Interval[]): Interval[] {
  const merged: [number, number][] = [];
  for (const [from, to] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}
