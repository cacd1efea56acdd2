import { Unreadable } from '../numbers.ts';
import type { Operator } from './operations.ts';

/** A formula as plain data. It can hold nothing but numbers, names and allowed operations. */
export type Tree = { value: number } | Name | Operation;

export interface Name {
  name: string;
  /** Written in quotation marks, as only a column can be. */
  quoted?: boolean;
}

export interface Operation {
  op: Operator;
  args: Tree[];
}

/** A fault in a formula, between two places in its text. */
export class BadFormula extends Unreadable {
  from: number;
  to: number;
  constructor(message: string, { from, to }: { from: number; to: number }) {
    super(message);
    this.from = from;
    this.to = to;
  }
}

export const apply = (op: Operator, ...args: Tree[]): Tree => ({ op, args });

export const isOperation = (tree: Tree, op: Operator): tree is Operation =>
  'op' in tree && tree.op === op;

function leaves(tree: Tree, found: Name[]): Name[] {
  if ('name' in tree) found.push(tree);
  if ('op' in tree) for (const arg of tree.args) leaves(arg, found);
  return found;
}

/** In the order written, repeats and all. */
export const namesIn = (tree: Tree): Name[] => leaves(tree, []);

export function substitute(tree: Tree, meaningOf: (name: Name) => Tree): Tree {
  if ('name' in tree) return meaningOf(tree);
  if ('value' in tree) return tree;
  return { op: tree.op, args: tree.args.map((arg) => substitute(arg, meaningOf)) };
}
