import { type Interval, union } from './interval.ts';
import type { Piece, Piecewise } from './piecewise.ts';
import { boundary, crossing } from './search.ts';

/** A stretch on which a function is continuous and monotone. */
export interface Run {
  from: number;
  to: number;
  value(x: number): number;
  atFrom: number;
  atTo: number;
  /** Where the run is lowest: one of its ends, or all of it. */
  floor: Interval;
}

/** A function cut into monotone runs. Minima and level sets then need no grid. */
export type Landscape = readonly Run[];

type Trend = 'falling' | 'flat' | 'rising';
type Stretch = [from: number, to: number, trend: Trend];

function convexStretches({ from, to, slope, curvature }: Piece): Stretch[] {
  const firstWhere = (holds: (x: number) => boolean, start: number): number => {
    if (holds(start)) return start;
    return holds(to) ? boundary(holds, to, start) : to;
  };
  const start = firstWhere((x) => slope(x) >= 0, from);
  const level = firstWhere((x) => slope(x) > 0, start);
  // A slope can round to 0 over a few doubles; only a straight stretch is really flat.
  const middle = (start + level) / 2;
  const end = curvature(middle, middle)[1] === 0 ? level : start;
  return [
    [from, start, 'falling'],
    [start, end, 'flat'],
    [end, to, 'rising'],
  ];
}

/** Halves the piece until each part provably has at most one turning point. */
function windingStretches(piece: Piece): Stretch[] {
  const rises = (x: number): boolean => piece.slope(x) >= 0;
  const stretches: Stretch[] = [];
  let start = piece.from;
  let rising = rises(start);

  function search(from: number, to: number): void {
    const [least, most] = piece.curvature(from, to);
    const middle = from + (to - from) / 2;
    const tiny = to - from <= (piece.resolution ?? 0) || middle === from || middle === to;
    const slopeIsMonotone = least >= 0 || most <= 0;
    const slopeKeepsSign = (): boolean =>
      Math.abs(piece.slope(middle)) > (middle - from) * Math.max(-least, most);
    if (!tiny && !slopeIsMonotone && !slopeKeepsSign()) {
      search(from, middle);
      search(middle, to);
    } else if (rises(to) !== rising) {
      const turn = crossing(piece.slope, 0, (slope) => slope >= 0 !== rising, to, from);
      stretches.push([start, turn, rising ? 'rising' : 'falling']);
      start = turn;
      rising = !rising;
    }
  }

  search(piece.from, piece.to);
  return [...stretches, [start, piece.to, rising ? 'rising' : 'falling']];
}

function stretchesOf(piece: Piece): Stretch[] {
  const [least, most] = piece.curvature(piece.from, piece.to);
  if (piece.from === piece.to || (least === 0 && most === 0 && piece.slope(piece.from) === 0)) {
    return [[piece.from, piece.to, 'flat']];
  }
  const stretches = least >= 0 ? convexStretches(piece) : windingStretches(piece);
  return stretches.filter(([from, to]) => from < to);
}

/** The pieces must have finite ends. */
export function survey(f: Piecewise): Landscape {
  // Not flatMap, which takes twice as long, and a 0–1 loss has two pieces for each datum.
  const runs: Run[] = [];
  for (const piece of f) {
    const { value } = piece;
    for (const [from, to, trend] of stretchesOf(piece)) {
      const floor: Interval = [trend === 'falling' ? to : from, trend === 'rising' ? from : to];
      runs.push({ from, to, value, atFrom: value(from), atTo: value(to), floor });
    }
  }
  return runs;
}

const depthOf = (run: Run): number => (run.floor[0] === run.from ? run.atFrom : run.atTo);

export const minimum = (landscape: Landscape): number =>
  landscape.reduce((least, run) => Math.min(least, depthOf(run)), Infinity);

/** The bottoms of the troughs that reach down to the level. */
export const floorsBelow = (landscape: Landscape, level: number): Interval[] =>
  union(landscape.filter((run) => depthOf(run) <= level).map((run) => run.floor));

/** { x : f(x) ≤ level } */
export function sublevelSet(landscape: Landscape, level: number): Interval[] {
  const below = (y: number): boolean => y <= level;
  const parts = landscape
    .filter((run) => depthOf(run) <= level)
    .map(({ from, to, value, atFrom, atTo, floor }): Interval => {
      return [
        atFrom <= level ? from : crossing(value, level, below, floor[0], from),
        atTo <= level ? to : crossing(value, level, below, floor[1], to),
      ];
    });
  return union(parts);
}
