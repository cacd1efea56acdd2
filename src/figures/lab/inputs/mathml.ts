// A formula's tree as MathML, which needs no fonts of ours and so works inside an embed.
import { createElement, type ReactNode } from 'react';
import type { Operator } from '../../../input/formula/operations.ts';
import type { Name, Tree } from '../../../input/formula/tree.ts';

const tag = (name: string, ...children: ReactNode[]): ReactNode =>
  createElement(name, null, ...children);
const sign = (text: string): ReactNode => tag('mo', text);
const row = (items: ReactNode[]): ReactNode => tag('mrow', ...items);
const fenced = (items: ReactNode[], open = '(', close = ')'): ReactNode =>
  row([sign(open), ...items, sign(close)]);

/** Each sign with how tightly it binds. */
const INFIX: Partial<Record<Operator, [sign: string, rank: number]>> = {
  or: ['∨', 0],
  and: ['∧', 1],
  smaller: ['<', 2],
  smallerEq: ['≤', 2],
  larger: ['>', 2],
  largerEq: ['≥', 2],
  equal: ['=', 2],
  unequal: ['≠', 2],
  add: ['+', 3],
  subtract: ['−', 3],
  multiply: ['⋅', 4],
};
const RANKS: Partial<Record<Operator, number>> = { unaryMinus: 4, divide: 5, pow: 5 };
const ATOM = 6;
// Browsers lay MathML out by recursion, and nobody can read a tower this tall.
const DEEPEST = 24;

const rankOf = (tree: Tree): number =>
  'op' in tree ? (INFIX[tree.op]?.[1] ?? RANKS[tree.op] ?? ATOM) : ATOM;
const isNegation = (tree: Tree): boolean => 'op' in tree && tree.op === 'unaryMinus';

function nameOf({ name, quoted }: Name): ReactNode {
  if (quoted) return tag('mtext', `“${name}”`);
  const [, stem, index] = /^(\p{L}+)(?:_|(?=\d))(.+)$/u.exec(name) ?? [];
  return stem
    ? tag('msub', tag('mi', stem), tag('mi', index))
    : tag('mi', name === 'inf' ? '∞' : name);
}

function itemsOf(tree: Tree, depth: number): ReactNode[] {
  if ('value' in tree) return [tag('mn', String(tree.value))];
  if ('name' in tree) return [nameOf(tree)];
  if (depth > DEEPEST) return [sign('…')];
  const { op, args } = tree;
  const [a, b] = args;
  const inner = (part: Tree): ReactNode[] => itemsOf(part, depth + 1);
  const atLeast = (rank: number, part: Tree): ReactNode[] =>
    rankOf(part) < rank ? [fenced(inner(part))] : itemsOf(part, depth);

  const infix = INFIX[op];
  if (infix) {
    const [text, rank] = infix;
    const right = isNegation(b) && rank > 2 ? [fenced(inner(b))] : atLeast(rank + 1, b);
    // (a < b) < c is not the chain a < b < c.
    return [...atLeast(rank === 2 ? 3 : rank, a), sign(text), ...right];
  }
  if (op === 'unaryMinus')
    return [row([sign('−'), ...(rankOf(a) < 4 || isNegation(a) ? [fenced(inner(a))] : inner(a))])];
  if (op === 'divide') return [tag('mfrac', row(inner(a)), row(inner(b)))];
  if (op === 'pow')
    return [tag('msup', rankOf(a) < ATOM ? fenced(inner(a)) : row(inner(a)), row(inner(b)))];
  if (op === 'sqrt') return [tag('msqrt', ...inner(a))];
  if (op === 'abs') return [fenced(inner(a), '|', '|')];
  const listed = args.flatMap((arg, i) => [...(i > 0 ? [sign(',')] : []), ...inner(arg)]);
  return [tag('mi', op), fenced(listed)];
}

export const mathOf = (leftSide: string, tree: Tree): ReactNode =>
  createElement(
    'math',
    { displaystyle: 'true' },
    tag('mi', leftSide),
    sign('='),
    ...itemsOf(tree, 0),
  );
