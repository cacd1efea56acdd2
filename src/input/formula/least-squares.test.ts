import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from './compile.ts';
import { condense } from './least-squares.ts';
import { parseFormula } from './parse.ts';

const UNKNOWNS = ['a', 'b'];

function both(text, x, y) {
  const columns = new Map(Object.entries({ x: Float64Array.from(x), y: Float64Array.from(y) }));
  return [condense, compile].map((read) => read(parseFormula(text), UNKNOWNS, columns, x.length));
}

test.each([
  '(y - (a + b x))^2',
  '(y - a - x b)^2 / (2 * 3^2)',
  '0.5 * (-(a - 2) / x + (b + 1) * log(x) - y)^2 * x',
  '(y - a x - b x)^2',
])('%s condenses to its sum over the rows', async (text) => {
  const number = fc.integer({ min: 11, max: 999 }).map((n) => n / 10);
  const rows = fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.property(rows, number, number, (table, a, b) => {
      const [short, plain] = both(text, ...[0, 1].map((k) => table.map((row) => row[k])));
      const wanted = plain.sum([a, -b]);
      expect(Math.abs(short.sum([a, -b]) - wanted)).toBeLessThan(1e-10 * (1 + wanted));
    }),
    { seed: 2 },
  );
});

test('it keeps its digits where x is a time stamp', () => {
  const x = Array.from({ length: 2000 }, (_, i) => 1.7e9 + (i >> 1));
  const y = x.map((at, i) => 2 * at + (i % 2 ? 1 : -1));
  const [short] = both('(y - a - b x)^2', x, y);
  expect(short.sum([0, 2]) / 2000).toBeCloseTo(1, 5);
});

test.each([
  '(y - a b x)^2',
  '(y - a - x / b)^2',
  '(y - a - exp(b x))^2',
  'a * (y - b x)^2',
  '1 / (y - a - b x)^2',
  '|y - a - b x|',
  '(y - a - b x)^2 * (x - 2)',
  '(y - a - b log(x - 1))^2',
])('%s is left to the rows', (text) => {
  expect(both(text, [1, 2, 3], [2, 5, 4])[0]).toBeNull();
});
