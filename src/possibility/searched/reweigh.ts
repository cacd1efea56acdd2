// The posterior at another w or α, from the losses that a solution has already paid for.
import { range as indices, least, min, pairs } from 'd3-array';
import { clamp, type Interval, union } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { informationBetween, mix, shareAt } from './between.ts';
import { IMPOSSIBLE, type Island, type Node, type Profile, type Solution } from './solution.ts';

export interface Reweighed {
  mode: readonly number[];
  logC: number;
  /** −log of the posterior. */
  informationAt(node: Node): number;
  /** −log of the evidence. */
  evidenceAt(node: Node): number;
}

export function reweigh(solution: Solution, w: number): Reweighed {
  // At w = 0 no loss was worked out, so there is none to weigh.
  const ratio = solution.w > 0 ? w / solution.w : 1;
  const evidenceAt = ({ evidence }: Node): number => Math.min(IMPOSSIBLE, ratio * evidence);
  const totalAt = (node: Node): number => node.prior + evidenceAt(node);
  const nodes = [
    ...solution.islands.flatMap(({ centre, rings }) => [centre, ...rings.flat()]),
    ...solution.profiles.flatMap((profile) => profile.nodes),
  ];
  const best = least(nodes, totalAt) as Node;
  const floor = totalAt(best);
  const informationAt = (node: Node): number => totalAt(node) - floor;
  return ratio === 1
    ? { mode: solution.mode, logC: solution.logC, informationAt, evidenceAt }
    : { mode: best.point, logC: 0 - floor, informationAt, evidenceAt };
}

/** A profile's curve. Few samples are filled in, and many are left as they are. */
export function curveOf(
  { nodes }: Profile,
  axis: number,
  informationAt: (node: Node) => number,
): Point[] {
  const parts = Math.ceil(130 / nodes.length);
  const samples = nodes.map((node): Point => [node.point[axis], informationAt(node)]);
  const filled = pairs(samples).flatMap(([a, b]) =>
    indices(parts).map(
      (k): Point => [mix(a[0], b[0], k / parts), informationBetween(a[1], b[1], k / parts)],
    ),
  );
  return [...filled, ...samples.slice(-1)].map(([x, information]) => [x, Math.exp(-information)]);
}

export function cutOf(
  { nodes }: Profile,
  axis: number,
  { informationAt }: Reweighed,
  depth: number,
): Interval[] {
  const floor = min(nodes, informationAt) as number;
  const parts = pairs(nodes).flatMap(([a, b]): Interval[] => {
    const [from, to] = [informationAt(a) - floor, informationAt(b) - floor];
    if (Math.min(from, to) > depth) return [];
    const edge = mix(a.point[axis], b.point[axis], shareAt(depth, from, to));
    return [[from <= depth ? a.point[axis] : edge, to <= depth ? b.point[axis] : edge]];
  });
  return union(parts);
}

// A contour may lie this many times the last gap beyond the outermost ring.
const FURTHEST = 100;

/** Where each of an island's spokes enters and leaves the cut, joined up. */
export function outlineOf(
  { centre, rings }: Island,
  { informationAt }: Reweighed,
  depth: number,
): Point[] {
  const crossings = (rings[0] ?? []).map((_, vertex) => {
    const spoke = [centre, ...rings.map((ring) => ring[vertex])];
    const heights = spoke.map(informationAt);
    const between = (i: number): Point => {
      const rises = heights[i + 1] > heights[i] || heights[i + 1] > depth || heights[i] > depth;
      const share = rises ? clamp(shareAt(depth, heights[i], heights[i + 1]), 0, FURTHEST) : 1;
      const [a, b] = [spoke[i].point, spoke[i + 1].point];
      return [mix(a[0], b[0], share), mix(a[1], b[1], share)];
    };
    const first = heights.findIndex((height) => height <= depth);
    if (first < 0) return undefined;
    const last = heights.findLastIndex((height) => height <= depth);
    return {
      entry: first > 0 && between(first - 1),
      exit: between(Math.min(last, rings.length - 1)),
    };
  });
  // If the cut has moved off the centre, its spokes form an arc, which must not be split.
  const gap = Math.max(0, crossings.indexOf(undefined));
  const arc = [...crossings.slice(gap), ...crossings.slice(0, gap)].filter((spoke) => !!spoke);
  return [
    ...arc.map(({ exit }) => exit),
    ...arc.flatMap(({ entry }) => (entry ? [entry] : [])).reverse(),
  ];
}
