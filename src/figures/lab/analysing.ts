import { extent } from 'd3-array';
import { type HeldOut, holdingOut } from '../../input/analysis/held-out.ts';
import { completeRows, type Rows } from '../../input/analysis/rows.ts';
import { type Formulas, type Study, sampleOf, studying } from '../../input/analysis/study.ts';
import { compile } from '../../input/formula/compile.ts';
import { namesIn } from '../../input/formula/tree.ts';
import type { Interval } from '../../numerics/interval.ts';
import { type Job, portion } from '../../numerics/job.ts';
import type { Point } from '../../numerics/trace.ts';
import type { Solution } from '../../possibility/searched/solution.ts';
import { solving } from '../../possibility/searched/solve.ts';
import { type Fault, faultOf } from './fault.ts';
import { readNamed } from './named-numbers.ts';
import type { Task } from './prepare.ts';

export interface Scatter {
  /** What y is plotted against. A model that reads other columns has no one curve to draw. */
  against: 'x' | 'row' | 'fit';
  titles: [across: string, up: string];
  points: Point[];
  span: Interval;
}

export interface Analysis {
  formulas: Formulas;
  sliders: [name: string, value: number][];
  rows: { used: number; incomplete: number };
  scatter: Scatter;
  /** Null under total conflict. */
  solution: Solution | null;
  heldOut?: HeldOut | Fault;
}

export interface Output extends Omit<Task, 'problem'> {
  analysis?: Analysis;
}

const MOST_DOTS = 500;
// Values of the loss that a solution takes, in one unknown and in two. It paces the progress bar.
const USUAL_VALUES = [300, 4000];

/** Each holds only its last result. A new w or α then skips the search of the whole space. */
const last: {
  study?: { key: string; value: Study; incomplete: number };
  trial?: { key: string; value: HeldOut | Fault };
} = {};

function scatterOf({ rows, formulas }: Study, mode: readonly number[], task: Task): Scatter {
  const { model, unknowns } = formulas;
  const { x = '', y } = task.roles as NonNullable<Task['roles']>;
  const read = namesIn(model).filter(({ name }) => !unknowns.includes(name));
  const against = read.length === 0 ? 'row' : read.every(({ name }) => name === 'x') ? 'x' : 'fit';
  const numbered = (): Float64Array => new Float64Array(rows.count).map((_, row) => row + 1);
  const fitted = (): Float64Array => compile(model, unknowns, rows.columns, rows.count).each(mode);
  const across = { x: () => rows.columns.get('x'), row: numbered, fit: fitted }[against]();
  const both: Rows['columns'] = new Map([
    ['across', across as Float64Array],
    ['up', rows.columns.get('y') as Float64Array],
  ]);
  const [xs, ys] = sampleOf({ count: rows.count, columns: both }, MOST_DOTS).columns.values();
  const points = Array.from(xs, (at, i): Point => [at, ys[i]]).filter(([at]) =>
    Number.isFinite(at),
  );
  const [from = 0, to = 1] = extent(points, ([at]) => at);
  return {
    against,
    titles: [{ x, row: 'row', fit: 'fitted f' }[against], y],
    points,
    span: [from, to],
  };
}

function* analysisOf(task: Task, problem: NonNullable<Task['problem']>): Job<Analysis> {
  const { w, alpha, additive, calibrate, target, holdout, seed, ...rest } = task.asked;
  const { statement, possibility, columns } = problem;
  const ranges = readNamed(rest.ranges, 2);
  const settings = {
    statement,
    possibility,
    sliders: new Map([...readNamed(rest.sliders, 1)].map(([name, [value]]) => [name, value])),
    ranges: statement.unknowns.map((name) => ranges.get(name) as Interval | undefined),
  };

  const key = JSON.stringify(rest);
  let known = last.study;
  if (known?.key !== key) {
    const rows = completeRows(columns, task.roles as NonNullable<Task['roles']>, statement);
    const value = yield* portion(studying(rows, settings), 0, 0.2);
    known = { key, value, incomplete: rows.incomplete };
    last.study = known;
  }
  const study = known.value;
  study.meter.expect(USUAL_VALUES[statement.unknowns.length - 1] * study.cost);
  const solved = calibrate ? 0.4 : 1;
  const solution = yield* portion(solving(study.terrain, { w, alpha, additive }), 0.2, solved);

  const trial = { alpha, target, heldOut: holdout, seed };
  const trialKey = key + JSON.stringify(trial);
  let tried = last.trial;
  if (calibrate && tried?.key !== trialKey) {
    try {
      tried = {
        key: trialKey,
        value: yield* portion(holdingOut(study, settings, trial), solved, 1),
      };
    } catch (error) {
      tried = { key: trialKey, value: faultOf(error) };
    }
    last.trial = tried;
  }
  return {
    formulas: study.formulas,
    sliders: [...study.sliders],
    rows: { used: study.rows.count, incomplete: known.incomplete },
    scatter: scatterOf(study, solution?.mode ?? study.terrain.lossTroughs[0].point, task),
    solution,
    ...(calibrate && { heldOut: tried?.value }),
  };
}

export function* analysing(task: Task): Job<Output> {
  const { problem, ...output } = task;
  if (!problem) return output;
  try {
    return { ...output, analysis: yield* analysisOf(task, problem) };
  } catch (error) {
    return { ...output, fault: faultOf(error) };
  }
}
