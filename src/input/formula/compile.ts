import { type Loop, OPERATIONS, STRIDE } from './operations.ts';
import { rewrite } from './rewrite.ts';
import { total, totalOfLogs } from './totals.ts';
import { isOperation, type Tree } from './tree.ts';

export type Columns = ReadonlyMap<string, Float64Array>;

export interface Compiled {
  /** The formula, summed over the rows. */
  sum(unknowns: readonly number[]): number;
  /** Its value in each row. */
  each(unknowns: readonly number[]): Float64Array;
  /** The operations that one call takes. */
  cost: number;
}

// Rows at a time. A block stays in the processor's cache, and memory does not grow with the table.
const BLOCK = 1024;

interface Slot {
  id: number;
  cells: Float64Array;
  /** Whether it differs from row to row. */
  varies: boolean;
  /** Whether a value that does not vary must be copied along a block, for one that does. */
  spread?: boolean;
}

interface Step {
  loop: Loop;
  out: Float64Array;
  a: Float64Array;
  b: Float64Array;
  c: Float64Array;
}

/** One loop for each distinct node. Every name must be an unknown or a column of `rows` cells. */
export function compile(
  tree: Tree,
  unknowns: readonly string[],
  columns: Columns = new Map(),
  rows = 1,
): Compiled {
  const size = Math.min(STRIDE * Math.ceil(rows / STRIDE), BLOCK);
  const slots = new Map<Tree | string, Slot>();
  const inputs: [slot: Slot, index: number][] = [];
  const sources: [slot: Slot, column: Float64Array][] = [];
  const once: Step[] = [];
  const perRow: Step[] = [];

  function newSlot(node: Tree, args: Slot[]): Slot {
    const varies = args.some((arg) => arg.varies);
    const slot: Slot = { id: slots.size, cells: new Float64Array(size), varies };
    if ('value' in node) slot.cells.fill(node.value);
    else if ('op' in node) {
      const [a, b = a, c = a] = args.map(({ cells }) => cells);
      (varies ? perRow : once).push({ loop: OPERATIONS[node.op], out: slot.cells, a, b, c });
      for (const arg of args) arg.spread ||= varies && !arg.varies;
    } else if (unknowns.includes(node.name)) inputs.push([slot, unknowns.indexOf(node.name)]);
    else {
      const column = columns.get(node.name);
      if (!column) throw new RangeError(`${node.name} has no value.`);
      slot.varies = true;
      sources.push([slot, column]);
    }
    return slot;
  }

  function slotOf(node: Tree): Slot {
    const seen = slots.get(node);
    if (seen) return seen;
    const args = 'op' in node ? node.args.map(slotOf) : [];
    let key: string;
    if ('op' in node) key = `${node.op} ${args.map(({ id }) => id)}`;
    else key = 'name' in node ? `"${node.name}` : String(node.value);
    const slot = slots.get(key) ?? newSlot(node, args);
    slots.set(key, slot).set(node, slot);
    return slot;
  }

  const whole = rewrite(tree);
  const logged = isOperation(whole, 'log');
  const root = slotOf(logged ? whole.args[0] : whole);
  const addUp = logged ? totalOfLogs : total;
  root.spread = !root.varies;
  const spread = [...new Set(slots.values())].filter((slot) => slot.spread);

  let loadedFrom: number | undefined;

  function run(values: readonly number[], into?: Float64Array): number {
    for (const [slot, index] of inputs) slot.cells[0] = values[index];
    for (const { loop, out, a, b, c } of once) loop(1, out, a, b, c);
    for (const { cells } of spread) cells.fill(cells[0]);
    let sum = 0;
    for (let start = 0; start < rows; start += BLOCK) {
      const n = Math.min(BLOCK, rows - start);
      if (loadedFrom !== start)
        for (const [{ cells }, column] of sources) cells.set(column.subarray(start, start + n));
      loadedFrom = start;
      for (const { loop, out, a, b, c } of perRow) loop(n, out, a, b, c);
      if (into) into.set(root.cells.subarray(0, n), start);
      else sum += addUp(root.cells, n);
    }
    return sum;
  }

  return {
    sum: (values) => run(values),
    each(values) {
      const cells = new Float64Array(rows);
      run(values, cells);
      return logged ? cells.map(Math.log) : cells;
    },
    cost: once.length + (perRow.length + (logged ? 2 : 1)) * rows,
  };
}
