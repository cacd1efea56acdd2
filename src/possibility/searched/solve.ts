import { lowest, mapping, type Spot } from '../../numerics/costly/probe.ts';
import { settling } from '../../numerics/costly/ridge.ts';
import { clamp } from '../../numerics/interval.ts';
import type { Job } from '../../numerics/job.ts';
import type { Point } from '../../numerics/trace.ts';
import { marginalOf } from './marginal.ts';
import { outlining } from './outline.ts';
import { DRAWN, EXACT, measuring, type Peaks } from './peaks.ts';
import { modesOf, priorAt, type Terrain, weighted } from './problem.ts';
import { cutting, DEEP, modeSetOf, type Section, sectioning } from './profile.ts';
import { IMPOSSIBLE, type Island, type Node, type Profile, type Solution } from './solution.ts';

export interface Question {
  w: number;
  alpha: number;
  /** Whether to work out generalised Bayes too. */
  additive: boolean;
}

/** The possibilities at which two unknowns get contours. */
export const CONTOURS = [0.8, 0.4, 0.05];

/** Sampling may come upon a peak that the search missed, and then starts again from it. */
function* charting(terrain: Terrain, w: number, depth: number): Job<[Peaks, Section[]] | null> {
  const { ranges, fine } = terrain;
  const field = weighted(terrain, terrain.loss.field, w);
  let found = yield* modesOf(terrain, w);
  if (found.length === 0) return null;
  for (let tries = 1; ; tries++) {
    const peaks = yield* measuring(field, found, ranges, Math.max(DEEP, depth));
    const sections = yield* mapping(ranges.entries(), ([axis, range]) =>
      sectioning(peaks, axis, range, depth, fine),
    );
    const { point, value } = lowest(sections.flatMap(({ spots }) => spots));
    if (tries === 4 || !(value < peaks.floor - peaks.slack - 100 * EXACT)) return [peaks, sections];
    const steps = sections.map(({ range }) => (range[1] - range[0]) / 1000);
    found = [yield* settling(field, { point, steps }, ranges, true), ...found];
  }
}

/** B eq. 5. Null under total conflict, where the prior rules out all that the loss allows. */
export function* solving(terrain: Terrain, { w, alpha, additive }: Question): Job<Solution | null> {
  const { fine, loss, lossTroughs } = terrain;
  const depth = -Math.log(alpha);
  const chart = yield* charting(terrain, w, depth);
  if (!chart) return null;
  const [peaks, sections] = chart;
  const { floor, slack, troughs } = peaks;
  const least = terrain.prior ? w * lossTroughs[0].value : floor;

  function* nodeOf({ point, value }: Spot): Job<Node> {
    const prior = priorAt(terrain, point);
    const evidence = prior < Infinity ? value - prior : w && w * (yield* loss.field(point)).value;
    return {
      point,
      prior: clamp(prior, 0, IMPOSSIBLE),
      evidence: clamp(evidence - least, 0, IMPOSSIBLE),
    };
  }

  const profiles = yield* mapping(sections.entries(), function* ([axis, section]): Job<Profile> {
    const { range, spots } = section;
    const modeSet = yield* modeSetOf(section, peaks);
    const cut = depth > slack ? yield* cutting(section, peaks, depth) : modeSet;
    const marginal = additive && (yield* marginalOf(peaks, sections, axis, cut, fine));
    const atEdge = cut.some(([from, to]) => from <= range[0] || to >= range[1]);
    const nodes = yield* mapping(spots, nodeOf);
    return { range, modeSet, cut, atEdge, nodes, ...(marginal && { marginal }) };
  });

  let [outlines, islands]: [Point[][], Island[]] = [[], []];
  if (sections.length === 2) {
    const box = sections.map(({ range }) => range);
    const exact = yield* outlining(peaks, Math.max(depth, slack), EXACT, box, fine ? 48 : 20);
    outlines = exact
      .filter(({ length }) => length > 0)
      .map((outline) => outline.map(({ point }) => [point[0], point[1]]));
    const depths = [...CONTOURS.map((level) => -Math.log(level)), DEEP];
    const levels = yield* mapping(depths, (at) => outlining(peaks, at, DRAWN, box, fine ? 32 : 14));
    islands = yield* mapping(troughs.entries(), function* ([i, trough]) {
      const rings = levels.map((level) => level[i]).filter(({ length }) => length > 0);
      return {
        centre: yield* nodeOf(trough),
        rings: yield* mapping(rings, (ring) => mapping(ring, nodeOf)),
      };
    });
  }
  const logC = floor - least > slack ? least - floor : 0;
  return {
    w,
    alpha,
    mode: troughs[0].point,
    logC,
    profiles,
    outlines,
    islands,
    blurred: slack > 1,
  };
}
