// The posterior at the reader's w and α. Between solutions, it is weighed from the last one's losses.
import { banding } from '../../input/analysis/band.ts';
import type { Estimate } from '../../input/analysis/fit.ts';
import { evenly } from '../../numerics/costly/probe.ts';
import { finish } from '../../numerics/job.ts';
import type { Point } from '../../numerics/trace.ts';
import { pointsAlong } from '../../possibility/searched/cut-points.ts';
import { curveOf, cutOf, outlineOf, reweigh } from '../../possibility/searched/reweigh.ts';
import type { Node, Solution } from '../../possibility/searched/solution.ts';
import { CONTOURS } from '../../possibility/searched/solve.ts';
import type { Analysis } from './analysing.ts';

export interface Unknown extends Omit<Estimate, 'curve'> {
  posterior: Point[];
  /** With one unknown. With two, the profile of a product is not the product of the profiles. */
  prior?: Point[];
  evidence?: Point[];
}

export interface Findings {
  /** Whether the numbers were solved for this w and α, and not interpolated. */
  exact: boolean;
  blurred: boolean;
  logC: number;
  unknowns: Unknown[];
  outlines: Point[][];
  contours: Point[][];
  /** The model at the mode, and its least and greatest over the cut. */
  fit: { x: number; f: number; low: number; high: number }[];
}

const FIT_STEPS = 48;

function fitOf(
  { formulas, scatter }: Analysis,
  mode: readonly number[],
  cut: readonly (readonly number[])[],
): Findings['fit'] {
  if (scatter.against === 'fit') return [];
  const xs = evenly(...scatter.span, scatter.against === 'x' ? FIT_STEPS : 1);
  const rows = { count: xs.length, columns: new Map([['x', Float64Array.from(xs)]]) };
  const [best, band] = [[mode], [mode, ...cut]].map((points) =>
    finish(banding(formulas.model, formulas.unknowns, rows, points)),
  );
  return xs
    .map((x, i) => ({ x, f: best.low[i], low: band.low[i], high: band.high[i] }))
    .filter(({ f }) => Number.isFinite(f));
}

export function findingsOf(
  analysis: Analysis,
  solution: Solution,
  w: number,
  alpha: number,
): Findings {
  const { profiles, islands } = solution;
  const weighed = reweigh(solution, w);
  const { mode, logC, informationAt, evidenceAt } = weighed;
  const sameStrength = w === solution.w;
  const exact = sameStrength && alpha === solution.alpha;

  const unknowns = profiles.map((profile, axis): Unknown => {
    const curve = (of: (node: Node) => number): Point[] => curveOf(profile, axis, of);
    const { range, marginal } = profile;
    const cut = exact ? profile.cut : cutOf(profile, axis, weighed, -Math.log(alpha));
    return {
      name: analysis.formulas.unknowns[axis],
      mode: mode[axis],
      modeSet: sameStrength ? profile.modeSet : [[mode[axis], mode[axis]]],
      cut,
      range,
      atEdge: exact && profile.atEdge,
      posterior: curve(informationAt),
      ...(profiles.length === 1 &&
        analysis.formulas.prior && {
          prior: curve(({ prior }) => prior),
          evidence: curve(evidenceAt),
        }),
      ...(sameStrength && marginal && { additive: marginal }),
    };
  });
  const outlinesAt = (level: number): Point[][] =>
    islands
      .map((island) => outlineOf(island, weighed, -Math.log(level)))
      .filter(({ length }) => length > 0);
  const outlines = exact ? solution.outlines : outlinesAt(alpha);
  const cut = unknowns.length === 1 ? pointsAlong(unknowns[0].cut) : outlines.flat();
  return {
    exact,
    blurred: solution.blurred,
    logC,
    unknowns,
    outlines,
    contours: CONTOURS.flatMap(outlinesAt),
    fit: fitOf(analysis, mode, cut),
  };
}
