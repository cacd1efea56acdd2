import * as fc from 'fast-check';
import { evaluate } from 'mathjs';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { compile } from './compile.ts';
import { parseFormula } from './parse.ts';
import { BadFormula, namesIn } from './tree.ts';

const resultOf = (text, x = 3, theta = 2) =>
  compile(parseFormula(text), ['θ'], new Map([['x', Float64Array.of(x)]])).sum([theta]);

test.each([
  ['x**2', 9],
  ['x²', 9],
  ['ln(x)', Math.log(3)],
  ['|θ − x|', 1],
  ['||θ − x| − |x||', 2],
  ['−x^2', -9],
  ['2^-θ', 0.25],
  ['θx', 6],
  ['theta × x ÷ 4', 1.5],
  ['y = θ x + 1e−1', 6.1],
  ['1 < θ ≤ 2', 1],
  ['x > 4 ? 1 : max(θ, 0, 1)', 2],
  ['0 * log(0)', 0],
  ['log(exp(-1000 x))', -3000],
])('%s', (text, value) => expect(resultOf(text)).toBeCloseTo(value, 12));

test.each([
  ['x + * 2', '*', 'out of place'],
  ['(x + 1', '(', 'never closed'],
  ['x + 1)', ')', 'closes nothing'],
  ['0,5 x', ',', '0.5'],
  ['x + foo(2)', 'foo', 'not a function'],
  ['log x', 'log', 'needs brackets'],
  ['x + 1 = 2', '=', '=='],
  ['import("x")', 'import', 'not a function'],
  ['evaluate("1")', 'evaluate', 'not a function'],
  ['constructor(1)', 'constructor', 'not a function'],
  ['x.constructor', '.', 'no meaning'],
])('%s is refused at “%s”', (text, place, words) => {
  const fault = faultIn(text);
  expect([text.slice(fault.from, fault.to), fault.message]).toEqual([
    place,
    expect.stringContaining(words),
  ]);
});

function faultIn(text) {
  try {
    const tree = parseFormula(text);
    compile(tree, [...new Set(namesIn(tree).map(({ name }) => name))]).sum([0.5, 2]);
  } catch (error) {
    if (error instanceof BadFormula) return error;
    throw error;
  }
}

test('agrees with mathjs’s own evaluation', async () => {
  const { term } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('x', 'theta', '2', '0.5', '3'),
      fc.tuple(tie('term'), fc.constantFrom(...'+-*'), tie('term')).map((parts) => parts.join(' ')),
      tie('term').map((inner) => `-(${inner})^2 / 7`),
      tie('term').map((inner) => `log(1 + exp(-abs(${inner})))`),
      fc.tuple(fc.constantFrom('atan', 'tanh', 'abs'), tie('term')).map(([f, a]) => `${f}(${a})`),
      fc.tuple(tie('term'), tie('term')).map(([a, b]) => `max(${a}, ${b})`),
    ),
  }));
  await fc.assert(
    fc.property(term, (text) => {
      const expected = evaluate(text, { x: 1.3, theta: -0.7 });
      expect(Math.abs(resultOf(text, 1.3, -0.7) - expected)).toBeLessThan(
        1e-12 * (1 + Math.abs(expected)),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('any text gives a formula or a fault with its place', async () => {
  const piece = fc.constantFrom(
    ...'x θ f 2 .5 1e9 + - − * ** / ^ ² ( ) [ ] | , < <= == ? : " ` max log if and not __proto__ ; \n ! % '.split(
      ' ',
    ),
    ' ',
  );
  await fc.assert(
    fc.property(fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'grapheme' })), (text) => {
      const { from = 0, to = 0 } = faultIn(text) ?? {};
      expect(from >= 0 && from <= to && to <= text.length).toBe(true);
    }),
    { seed: 2, numRuns: 5000 },
  );
});

test.each(['x+', 'x^', '-', 'x ', 'x<', 'x?1:', '(', '|'])(
  'the longest run of “%s” does not overflow the stack, and a longer one is refused',
  (piece) => {
    const run = piece.repeat(Math.floor((LIMITS.formula - 1) / piece.length));
    expect(() => faultIn(`${run}x`)).not.toThrow();
    expect(faultIn(`${run}${run}x`).message).toContain(`${LIMITS.formula} characters`);
  },
);
