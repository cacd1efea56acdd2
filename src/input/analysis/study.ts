// A table and a statement, made into a problem for the solver.
import { range as indices } from 'd3-array';
import { EVERYWHERE } from '../../numerics/costly/troughs.ts';
import type { Interval } from '../../numerics/interval.ts';
import { type Job, portion } from '../../numerics/job.ts';
import { uniformDraws } from '../../numerics/random.ts';
import { surveying, type Terrain, Unsolvable } from '../../possibility/searched/problem.ts';
import { compile } from '../formula/compile.ts';
import { condense } from '../formula/least-squares.ts';
import { apply, namesIn, substitute, type Tree } from '../formula/tree.ts';
import { admitted, unbounded } from './admitted.ts';
import { Meter } from './meter.ts';
import { pick, type Rows } from './rows.ts';
import { BadPart, type Statement } from './statement.ts';

export interface Settings {
  statement: Statement;
  /** Whether the prior's formula is π itself, and not −log π. */
  possibility: boolean;
  /** Those that the reader has set. */
  sliders: ReadonlyMap<string, number>;
  /** For each unknown. One that is null or absent is found automatically. */
  ranges: readonly (Interval | null | undefined)[];
}

/** The formulas with the sliders' values in them, so that only unknowns and columns are left. */
export interface Formulas {
  unknowns: string[];
  model: Tree;
  loss: Tree;
  /** −log π. Absent if it is flat. */
  prior?: Tree;
}

export interface Study {
  rows: Rows;
  formulas: Formulas;
  sliders: Map<string, number>;
  terrain: Terrain;
  meter: Meter;
  /** The operations in one value of the loss. */
  cost: number;
}

const PILOT_ROWS = 1000;
// Operations. Below this, thousands of values of the loss take a fraction of a second.
const CHEAP = 20_000;
const HINTS = 150;
/** Sliders of a loss that start at the size of the residuals, so that any units work at once. */
export const SCALES = ['σ', 'δ'];

/** So many rows at random, or all of them if there are no more. */
export function sampleOf(rows: Rows, most: number): Rows {
  if (rows.count <= most) return rows;
  const draw = uniformDraws(1);
  // One from each stretch, so that no row comes twice.
  const edge = (k: number): number => Math.floor((k * rows.count) / most);
  return pick(
    rows,
    indices(most).map((k) => edge(k) + Math.floor(draw() * (edge(k + 1) - edge(k)))),
  );
}

function formulasOf({ statement, possibility }: Settings, sliders: Map<string, number>): Formulas {
  const { bound, unknowns } = statement;
  const filled = (tree: Tree, f?: Tree): Tree =>
    substitute(tree, (leaf) => {
      const value = sliders.get(leaf.name);
      return value === undefined ? (leaf.name === 'f' && f) || leaf : { value };
    });
  const [model, typed] = [filled(bound.model), filled(bound.prior)];
  const prior = possibility ? apply('unaryMinus', apply('log', typed)) : typed;
  const isFlat = namesIn(typed).length === 0 && Number.isFinite(compile(prior, []).sum([]));
  return { unknowns, model, loss: filled(bound.loss, model), ...(!isFlat && { prior }) };
}

function explained({ part, why }: Unsolvable, { unknowns, loss }: Formulas, rows: Rows): BadPart {
  if (why === 'unbounded') return unbounded(part);
  if (part === 'prior')
    return new BadPart(
      part,
      'The prior is impossible at every value tried. If it is narrow, give a range.',
    );
  const cells = compile(loss, unknowns, rows.columns, rows.count).each([0.37, 0.61]);
  const row = cells.findIndex((cell) => !Number.isFinite(cell));
  const numbers = [...rows.columns].map(([name, values]) => `${name.trim()} = ${values[row]}`);
  const example = row < 0 ? '' : ` One row that fails has ${numbers.join(', ')}.`;
  return new BadPart(
    part,
    `The loss has no finite value at any ${unknowns.join(' and ')} tried.${example}`,
  );
}

function* solvable(
  formulas: Formulas,
  rows: Rows,
  settings: Settings,
): Job<Omit<Study, 'sliders'>> {
  const { unknowns } = formulas;
  const meter = new Meter();
  const lossOver = ({ columns, count }: Rows) => compile(formulas.loss, unknowns, columns, count);
  const sample = sampleOf(rows, PILOT_ROWS);
  const condensed = sample !== rows && condense(formulas.loss, unknowns, rows.columns, rows.count);
  const loss = condensed || lossOver(rows);
  const prior = formulas.prior && compile(formulas.prior, unknowns);
  const pilot = sample === rows || condensed ? loss : lossOver(sample);
  const heights = (sample.columns.get('y') as Float64Array).toSorted();
  const alone = unknowns.length === 1;
  meter.expect(alone ? 2000 * pilot.cost + 30 * loss.cost : 6000 * pilot.cost + 200 * loss.cost);
  try {
    const terrain = yield* surveying({
      loss: {
        field: meter.fieldOf(loss),
        pilot: pilot === loss ? undefined : meter.fieldOf(pilot, rows.count / sample.count),
      },
      prior: prior && ((point) => admitted(prior.sum(point), 'prior')),
      ranges: unknowns.map((_, axis) => settings.ranges[axis] ?? EVERYWHERE),
      hints: alone
        ? indices(HINTS + 1).map((k) => heights[Math.round((k * (heights.length - 1)) / HINTS)])
        : [],
      fine: loss.cost < CHEAP,
    });
    return { rows, formulas, terrain, meter, cost: loss.cost };
  } catch (error) {
    throw error instanceof Unsolvable ? explained(error, formulas, rows) : error;
  }
}

/** The residual standard deviation of the model's least-squares fit, to three digits. */
function* residualScale(model: Tree, rows: Rows, settings: Settings): Job<number> {
  const { unknowns } = settings.statement;
  const loss = apply('square', apply('subtract', { name: 'y' }, model));
  const { terrain } = yield* solvable({ unknowns, model, loss }, rows, settings);
  const variance = terrain.lossTroughs[0].value / Math.max(1, rows.count - unknowns.length);
  const size = Math.abs((rows.columns.get('y') as Float64Array)[0]);
  // A perfect fit leaves only round-off, which is no scale at all.
  return Math.sqrt(variance) > 1e-10 * size ? Number(Math.sqrt(variance).toPrecision(3)) : 1;
}

/** Everything that does not depend on w or α. */
export function* studying(rows: Rows, settings: Settings): Job<Study> {
  const { statement } = settings;
  const sliders = new Map(
    statement.sliders.map((name) => [
      name,
      settings.sliders.get(name) ?? (name.startsWith('m_') ? 0 : 1),
    ]),
  );
  const unset = scalesOf(statement).filter((name) => !settings.sliders.has(name));
  if (unset.length > 0) {
    const { model } = formulasOf(settings, sliders);
    const scale = yield* portion(residualScale(model, rows, settings), 0, 0.5);
    for (const name of unset) sliders.set(name, scale);
  }
  const rest = solvable(formulasOf(settings, sliders), rows, settings);
  return { ...(yield* portion(rest, unset.length > 0 ? 0.5 : 0, 1)), sliders };
}

/** The sliders that follow the residuals until they are set. */
export function scalesOf({ sliders, bound }: Statement): string[] {
  const isIn = (tree: Tree, wanted: string): boolean =>
    namesIn(tree).some(({ name }) => name === wanted);
  return SCALES.filter(
    (name) => sliders.includes(name) && isIn(bound.loss, name) && !isIn(bound.model, name),
  );
}
