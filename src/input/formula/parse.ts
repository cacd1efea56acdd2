// mathjs only parses. It sees numbered stand-ins for the reader's names, and evaluates nothing.
import type {
  ConditionalNode,
  ConstantNode,
  FunctionNode,
  MathNode,
  OperatorNode,
  ParenthesisNode,
  RelationalNode,
  SymbolNode,
} from 'mathjs';
import { create, parseDependencies } from 'mathjs/number';
import { quote } from '../numbers.ts';
import { canonical } from './names.ts';
import { FUNCTIONS, OPERATIONS, type Operator } from './operations.ts';
import { type Token, tokensOf } from './tokens.ts';
import { apply, BadFormula, type Tree } from './tree.ts';

const { parse } = create({ parseDependencies });

const standIn = ({ kind, text }: Token, index: number): string =>
  kind === 'name' || kind === 'quoted' ? `v${index} ` : `${text} `;

function syntaxOf(typed: string, tokens: Token[]): MathNode {
  const pieces = tokens.map(standIn);
  try {
    return parse(pieces.join(''));
  } catch (error) {
    // mathjs counts characters from 1.
    let left = (error as { char?: number }).char ?? Infinity;
    const token = tokens.find((_, i) => {
      left -= pieces[i].length;
      return left < 0;
    });
    if (!token) throw new BadFormula('Something is missing after this.', tokens.at(-1) as Token);
    throw new BadFormula(`${quote(typed.slice(token.from, token.to))} is out of place.`, token);
  }
}

function called(token: Token, args: Tree[]): Tree {
  const { text } = token;
  const [first] = args;
  if (text === 'f' && args.length === 1 && 'name' in first && first.name === 'x')
    return { name: 'f' };
  const known = token.kind === 'name' && FUNCTIONS.get(text.toLowerCase());
  if (!known) {
    throw new BadFormula(`${quote(text)} is not a function. To multiply, put * after it.`, token);
  }
  const [op, fewest, most] = known;
  if (args.length < fewest || args.length > most) {
    const wanted = fewest === most ? fewest : `${fewest} to ${most}`;
    const noun = most === 1 ? 'argument' : 'arguments';
    throw new BadFormula(`${quote(text)} takes ${wanted} ${noun}, not ${args.length}.`, token);
  }
  return most > fewest ? args.reduce((a, b) => apply(op, a, b)) : { op, args };
}

function named(token: Token): Tree {
  if (token.kind === 'quoted') return { name: token.text, quoted: true };
  if (FUNCTIONS.has(token.text))
    throw new BadFormula(`${quote(token.text)} needs brackets, as in ${token.text}(x).`, token);
  return { name: canonical(token.text) };
}

/** Throws `BadFormula`, with the place, for anything that the allow-list does not hold. */
export function parseFormula(typed: string): Tree {
  const tokens = tokensOf(typed);
  const whole = { from: 0, to: typed.length };
  if (tokens.length === 0) throw new BadFormula('The formula is empty.', whole);
  function tokenOf({ name }: SymbolNode): Token {
    const token = tokens[Number(name.slice(1))];
    // Where a value belongs, mathjs takes “and” and “or” for names.
    if (!token) throw new BadFormula(`${quote(name)} needs a test on each side.`, whole);
    return token;
  }

  function treeOf(node: MathNode): Tree {
    switch (node.type) {
      case 'ConstantNode':
        return { value: Math.min((node as ConstantNode).value as number, Number.MAX_VALUE) };
      case 'SymbolNode':
        return named(tokenOf(node as SymbolNode));
      case 'ParenthesisNode':
        return treeOf((node as ParenthesisNode).content);
      case 'ConditionalNode': {
        const { condition, trueExpr, falseExpr } = node as ConditionalNode;
        return apply('if', ...[condition, trueExpr, falseExpr].map(treeOf));
      }
      case 'RelationalNode': {
        const { conditionals, params } = node as RelationalNode;
        // Each middle term is used twice, so chains within chains would double at every level.
        if (params.some((param) => param.filter(({ type }) => type === node.type).length)) break;
        const terms = params.map(treeOf);
        return conditionals
          .map((op, i) => apply(op as Operator, terms[i], terms[i + 1]))
          .reduce((a, b) => apply('and', a, b));
      }
      case 'FunctionNode': {
        const { fn, args } = node as FunctionNode;
        if (fn.type === 'SymbolNode') return called(tokenOf(fn), args.map(treeOf));
        break;
      }
      case 'OperatorNode': {
        const { fn, args } = node as OperatorNode;
        if (fn === 'unaryPlus') return treeOf(args[0]);
        if (Object.hasOwn(OPERATIONS, fn)) return { op: fn as Operator, args: args.map(treeOf) };
      }
    }
    const colon = node.type === 'RangeNode' && tokens.find(({ text }) => text === ':');
    throw colon
      ? new BadFormula('A colon needs a question before it, as in x > 0 ? 1 : 0.', colon)
      : new BadFormula('This is not plain arithmetic. Is a * or an “and” missing?', whole);
  }
  return treeOf(syntaxOf(typed, tokens));
}
