// From what people type to what mathjs can parse, with each piece's place in the typed text.
import { LIMITS } from '../limits.ts';
import { quote } from '../numbers.ts';
import { BadFormula } from './tree.ts';

export interface Token {
  kind: 'number' | 'name' | 'quoted' | 'sign';
  text: string;
  from: number;
  to: number;
}

const DEEPEST = 60;

const PIECE = new RegExp(
  [
    /(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][+\-−]?\d+)?)/,
    // θx is a product, although Δt and Km are names.
    /(?<name>θ(?:_[\p{L}\d]+|[\d₀-₉]*)|∞|\p{L}[\p{L}\p{M}\d_₀-₉]*)/u,
    /["“`](?<quoted>[^"”`]+)["”`]/,
    /(?<power>⁻?[⁰¹²³⁴-⁹]+)/,
    /\*\*|[<>=!]=|&&|\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

// Each group is the ways to type its first member.
const SIGNS = new Map(
  '+,- − –,* × · ⋅ ∗,/ ÷,^ **,( [ {,) ] },<,>,<= ≤,>= ≥,==,!= ≠,?,:,and && &,or'
    .split(',')
    .flatMap((group) => group.split(' ').map((way, _, [sign]) => [way, sign] as const)),
).set(',', ',');

/** As in “y = …”, “f(x) = …” or R's “y ~ …”. */
const LEFT_SIDE = /^\s*\p{L}+\s*(\([\p{L}\d\s,_]*\)\s*)?(=(?!=)|~)/u;

const endsValue = (token?: Token): boolean =>
  token !== undefined && (token.kind !== 'sign' || token.text === ')');

export function tokensOf(typed: string): Token[] {
  if (typed.length > LIMITS.formula) {
    throw new BadFormula(`A formula holds at most ${LIMITS.formula} characters.`, {
      from: LIMITS.formula,
      to: typed.length,
    });
  }
  const tokens: Token[] = [];
  const open: Token[] = [];
  const start = LEFT_SIDE.exec(typed)?.[0].length ?? 0;

  for (const { 0: text, index, groups = {} } of typed.slice(start).matchAll(PIECE)) {
    const place = { from: start + index, to: start + index + text.length };
    const add = (kind: Token['kind'], piece: string): number =>
      tokens.push({ kind, text: piece, ...place });
    const inBars = open.at(-1)?.text === '|';
    const closesBar = text === '|' && inBars && endsValue(tokens.at(-1));
    const sign = text === '|' ? (closesBar ? ')' : '(') : SIGNS.get(text);

    if (sign === '(' && open.push({ kind: 'sign', text, ...place }) > DEEPEST)
      throw new BadFormula(`Brackets go at most ${DEEPEST} deep.`, place);
    if (sign === ')' && (inBars !== closesBar || !open.pop()))
      throw new BadFormula(`This ${quote(text)} closes nothing.`, place);
    if (sign === ',' && open.length === 0)
      throw new BadFormula('A comma only separates arguments. Write decimals as 0.5.', place);

    if (text === '|' && !closesBar) add('name', 'abs');
    if (sign) add('sign', sign);
    else if (groups.number) add('number', text.replace('−', '-'));
    else if (groups.name) add('name', text);
    else if (text === '√') add('name', 'sqrt');
    else if (groups.quoted) add('quoted', groups.quoted);
    else if (groups.power) {
      add('sign', '^');
      add('number', text.normalize('NFKC').replace('−', '-'));
    } else {
      const hint = text === '=' ? ' To compare, write ==.' : '';
      throw new BadFormula(`${quote(text)} has no meaning in a formula.${hint}`, place);
    }
  }
  const unclosed = open.at(-1);
  if (unclosed) throw new BadFormula(`This ${quote(unclosed.text)} is never closed.`, unclosed);
  return tokens;
}
