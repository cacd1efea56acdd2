// Equal forms that are quicker, or that keep their digits where the typed form would underflow.
import { apply, isOperation, type Tree } from './tree.ts';

const is = (tree: Tree, value: number): boolean => 'value' in tree && tree.value === value;
const minus = (tree: Tree): Tree =>
  isOperation(tree, 'unaryMinus') ? tree.args[0] : apply('unaryMinus', tree);
const isExp = (tree: Tree): boolean => isOperation(tree, 'exp');

function logOf(tree: Tree): Tree {
  if (!('op' in tree)) return apply('log', tree);
  const { op, args } = tree;
  const [a, b] = args;
  if (op === 'exp') return a;
  if (op === 'logistic') return minus(apply('softplus', minus(a)));
  // log(1 − logistic u) = log logistic u − u, which shares its costly part with the line above.
  if (op === 'subtract' && is(a, 1) && isOperation(b, 'logistic'))
    return apply('subtract', logOf(b), b.args[0]);
  if (op === 'multiply' && args.some(isExp)) return apply('add', logOf(a), logOf(b));
  if (op === 'divide' && args.some(isExp)) return apply('subtract', logOf(a), logOf(b));
  if (op === 'max' && args.every(isBell)) return apply('max', logOf(a), logOf(b));
  return apply('log', tree);
}

/** exp(u), or a positive multiple of it. */
const isBell = (tree: Tree): boolean =>
  isExp(tree) ||
  (isOperation(tree, 'multiply') &&
    tree.args.some(isExp) &&
    tree.args.some((arg) => 'value' in arg && arg.value > 0));

function step(tree: Tree): Tree {
  if (!('op' in tree)) return tree;
  const [a, b] = tree.args;
  if (tree.op === 'log') return logOf(a);
  if (tree.op === 'pow' && is(b, 2)) return apply('square', a);
  if (tree.op === 'pow' && is(a, Math.E)) return apply('exp', b);
  if (tree.op === 'divide' && is(a, 1) && isOperation(b, 'add') && is(b.args[0], 1)) {
    const power = b.args[1];
    if (isOperation(power, 'exp')) return apply('logistic', minus(power.args[0]));
  }
  return tree;
}

/** A branch that is shared, as the model is by each f in a loss, is visited once. */
export function rewrite(tree: Tree, done = new Map<Tree, Tree>()): Tree {
  if (!('op' in tree)) return tree;
  const result =
    done.get(tree) ?? step({ op: tree.op, args: tree.args.map((arg) => rewrite(arg, done)) });
  done.set(tree, result);
  return result;
}
