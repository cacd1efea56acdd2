// A sum of squares of residuals that are linear in the unknowns, however many, equals the sum of
// two or three such squares. The search then costs the same on any table.
import { type Columns, type Compiled, compile } from './compile.ts';
import { rewrite } from './rewrite.ts';
import { apply, type Tree } from './tree.ts';

const ZERO: Tree = { value: 0 };
const ONE: Tree = { value: 1 };

/** The terms of a formula that hold an unknown: ZERO if none do, and null if it is not linear. */
type LinearPart = (tree: Tree) => Tree | null;

function linearPartIn(unknowns: readonly string[]): LinearPart {
  const done = new Map<Tree, Tree | null>();

  function partOf(tree: Tree): Tree | null {
    if (!('op' in tree)) return 'name' in tree && unknowns.includes(tree.name) ? tree : ZERO;
    const { op, args } = tree;
    const parts = args.map(remembered);
    if (!parts.every((part) => part !== null)) return null;
    const [a, b] = parts;
    if (parts.every((part) => part === ZERO)) return ZERO;
    if (op === 'add' || op === 'subtract' || op === 'unaryMinus') return apply(op, ...parts);
    if (op === 'multiply' && a === ZERO) return apply(op, args[0], b);
    return (op === 'multiply' || op === 'divide') && b === ZERO ? apply(op, a, args[1]) : null;
  }

  function remembered(tree: Tree): Tree | null {
    if (!done.has(tree)) done.set(tree, partOf(tree));
    return done.get(tree) as Tree | null;
  }
  return remembered;
}

/** Reads a loss as weight × residual², where the weight holds no unknown. */
function asSquare(tree: Tree, linear: LinearPart): { weight: Tree; residual: Tree } | null {
  if (!('op' in tree)) return null;
  const { op, args } = tree;
  if (op === 'square') return { weight: ONE, residual: args[0] };
  if (op !== 'multiply' && op !== 'divide') return null;
  const [rest, factor] = op === 'multiply' && linear(args[0]) === ZERO ? args.toReversed() : args;
  const inner = linear(factor) === ZERO && asSquare(rest, linear);
  return inner ? { ...inner, weight: apply(op, inner.weight, factor) } : null;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The R of a QR factorisation, by modified Gram–Schmidt. It overwrites the columns. */
function triangleOf(columns: Float64Array[]): number[][] {
  return columns.map((column, j) => {
    const squared = dot(column, column);
    return columns.map((other, k) => {
      if (k < j || squared === 0) return 0;
      const share = dot(column, other) / squared;
      if (k > j) for (let i = 0; i < other.length; i++) other[i] -= share * column[i];
      return share * Math.sqrt(squared);
    });
  });
}

/** The loss summed over the rows, if it is of this kind and its numbers are of a safe size. */
export function condense(
  loss: Tree,
  unknowns: readonly string[],
  columns: Columns,
  rows: number,
): Pick<Compiled, 'sum' | 'cost'> | null {
  const linear = linearPartIn(unknowns);
  const square = asSquare(rewrite(loss), linear);
  const slopes = square && linear(square.residual);
  if (!slopes) return null;

  const weighted = (tree: Tree, at?: string): Float64Array =>
    compile(apply('multiply', tree, apply('sqrt', square.weight)), unknowns, columns, rows).each(
      unknowns.map((name) => Number(name === at)),
    );
  const design = [...unknowns.map((name) => weighted(slopes, name)), weighted(square.residual)];
  if (!design.every((column) => Math.abs(Math.log10(dot(column, column))) < 200)) return null;

  const triangle = triangleOf(design);
  const last = unknowns.length;
  return {
    sum: (point) =>
      triangle.reduce(
        (sum, row) => sum + unknowns.reduce((r, _, k) => r + row[k] * point[k], row[last]) ** 2,
        0,
      ),
    cost: triangle.length ** 2,
  };
}
