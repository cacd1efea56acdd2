// From the reader's words to a task for the worker. This loads mathjs, and so is loaded on demand.
import { isListed } from '../../input/analysis/catalogue.ts';
import { type Statement, state } from '../../input/analysis/statement.ts';
import type { NumberColumn } from '../../input/columns-text.ts';
import { parseFormula } from '../../input/formula/parse.ts';
import type { Tree } from '../../input/formula/tree.ts';
import { tableAt } from './data/shelf.ts';
import { type Summary, summaryOf } from './data/table.ts';
import { type Fault, faultOf } from './fault.ts';
import type { Values } from './parameters.ts';

export interface Task {
  asked: Values;
  table?: Summary;
  /** The columns that stand for x and y. */
  roles?: { x?: string; y: string };
  fault?: Fault;
  problem?: {
    statement: Statement;
    possibility: boolean;
    /** Only those that are used, as each is copied to the worker. */
    columns: NumberColumn[];
  };
}

// A drag asks for the same three formulas at every step.
const MOST_KEPT = 12;
const trees = new Map<string, Tree>();

function parseOnce(text: string): Tree {
  const tree = trees.get(text) ?? parseFormula(text);
  if (trees.size >= MOST_KEPT) trees.clear();
  trees.set(text, tree);
  return tree;
}

export async function prepare(asked: Values): Promise<Task> {
  const task: Task = { asked };
  try {
    const table = await tableAt(asked.table);
    task.table = summaryOf(table);
    const { names } = task.table;
    const y = asked.y || names[names.length - 1];
    const x = asked.x || names.findLast((name) => name !== y);
    task.roles = { x, y };
    const unknowns = asked.unknowns.split(/[\s,;]+/).filter((word) => word && word !== 'and');
    const statement = state({ ...asked, unknowns }, names, parseOnce);
    const used = [x, y, ...statement.extras];
    task.problem = {
      statement,
      possibility: asked.possibility && !isListed('prior', asked.prior),
      columns: table.columns.filter(({ name }) => used.includes(name)),
    };
  } catch (error) {
    task.fault = faultOf(error);
  }
  return task;
}
