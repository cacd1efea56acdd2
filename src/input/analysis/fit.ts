import { checkLength, checkNumber, checkNumbers } from '../../numerics/checks.ts';
import type { Interval } from '../../numerics/interval.ts';
import { finish } from '../../numerics/job.ts';
import type { Point } from '../../numerics/trace.ts';
import { curveOf, reweigh } from '../../possibility/searched/reweigh.ts';
import type { Marginal } from '../../possibility/searched/solution.ts';
import { solving } from '../../possibility/searched/solve.ts';
import { canonical } from '../formula/names.ts';
import { parseFormula } from '../formula/parse.ts';
import { completeRows, type Named } from './rows.ts';
import { state } from './statement.ts';
import { studying } from './study.ts';

export interface FitInput {
  /** As `readTable` gives them. */
  columns: readonly Named[];
  /** The names of two columns. A model that does not use x needs none. */
  x?: string;
  y: string;
  /** Each is a formula, or the key of a ready-made one. docs/lab.md lists both. */
  model: string;
  loss: string;
  /** −log π, or π itself if `possibility` is set. Vacuous by default. */
  prior?: string;
  possibility?: boolean;
  /** One name or two. By default, those of the model. */
  unknowns?: readonly string[];
  /** Values for the other names. */
  sliders?: Readonly<Record<string, number>>;
  /** For each unknown, [from, to], or null to have it found. */
  ranges?: readonly (Interval | null)[];
  /** 1 by default. */
  w?: number;
  /** 0.15 by default. */
  alpha?: number;
}

export interface Estimate {
  name: string;
  mode: number;
  modeSet: Interval[];
  /** The α-cut of this unknown's profile, within `range`. */
  cut: Interval[];
  range: Interval;
  /** Whether the cut reaches an end of the range. */
  atEdge: boolean;
  /** The profile, as points for drawing. */
  curve: Point[];
  additive?: Marginal;
}

export interface Fit {
  /** Empty under total conflict. */
  unknowns: Estimate[];
  /** For two unknowns, the outlines of the α-cut. */
  outlines: Point[][];
  /** The natural log of the consistency c. −Infinity under total conflict. */
  logC: number;
  sliders: Record<string, number>;
  rows: { used: number; incomplete: number };
}

/** The posterior of a model's unknowns, given a table. It searches, and can miss a narrow peak. */
export function fit(input: FitInput): Fit {
  const { columns, model, loss, prior = 'vacuous', possibility = false } = input;
  const { unknowns = [], ranges = [], w = 1, alpha = 0.15 } = input;
  for (const [name, text] of Object.entries({ model, loss, prior, y: input.y })) {
    if (typeof text !== 'string') throw new TypeError(`${name} must be a string.`);
  }
  checkLength('columns', columns, 1, Infinity);
  for (const [i, column] of columns.entries())
    checkLength(`columns[${i}].values`, column?.values, columns[0]?.values?.length ?? 1);
  checkNumber('w', w, 0);
  checkNumber('alpha', alpha, 1e-100, 1);
  for (const [i, range] of ranges.entries()) {
    if (range) checkNumbers(`ranges[${i}]`, range, 2);
    if (range && range[0] >= range[1])
      throw new RangeError(`ranges[${i}] must run from low to high.`);
  }
  const sliders = new Map<string, number>();
  for (const [name, value] of Object.entries(input.sliders ?? {})) {
    checkNumber(`sliders.${name}`, value);
    sliders.set(canonical(name), value);
  }

  const names = columns.map(({ name }) => name);
  const statement = state({ model, loss, prior, unknowns }, names, parseFormula);
  const rows = completeRows(columns, input, statement);
  const study = finish(studying(rows, { statement, possibility, sliders, ranges }));
  const solution = finish(solving(study.terrain, { w, alpha, additive: true }));
  const weighed = solution && reweigh(solution, w);
  return {
    unknowns: (solution?.profiles ?? []).map((profile, axis) => ({
      name: statement.unknowns[axis],
      mode: solution?.mode[axis] as number,
      modeSet: profile.modeSet,
      cut: profile.cut,
      range: profile.range,
      atEdge: profile.atEdge,
      curve: weighed ? curveOf(profile, axis, weighed.informationAt) : [],
      additive: profile.marginal,
    })),
    outlines: solution?.outlines ?? [],
    logC: solution?.logC ?? -Infinity,
    sliders: Object.fromEntries(study.sliders),
    rows: { used: rows.count, incomplete: rows.incomplete },
  };
}
