import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Unreadable } from './numbers.ts';
import { readTable } from './table.ts';

const RUNS = { seed: 6, numRuns: Number(process.env.RUNS ?? 1500) };

/** Null where the table is refused with a message. Any other error is a crash. */
function attempt(source) {
  try {
    return readTable(source);
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

const SCRAPS = [
  ...',,;;\t\n\n\n\r" .-|#%$(\ufeff',
  '1',
  '23',
  '456',
  '1,234',
  '0.5',
  'e9',
  'x',
  'NA',
  'no',
  'Total',
  'mean',
  '2019',
  '1/2/24',
  'sep=',
  '__proto__',
];
const scraps = fc.string({ unit: fc.constantFrom(...SCRAPS), maxLength: 60, size: 'max' });

test('any input gives a message, or columns of one length with distinct names', async () => {
  const property = fc.property(
    fc.oneof(scraps, scraps, fc.uint8Array({ size: 'medium' })),
    (source) => {
      const { columns, skipped = 0 } = attempt(source) ?? {};
      if (!columns) return;
      expect(new Set(columns.map(({ values }) => values.length)).size).toBe(1);
      expect(new Set(columns.map(({ name }) => name)).size).toBe(columns.length);
      expect(
        columns.flatMap(({ values }) => values).filter((x) => Math.abs(x) === Infinity),
      ).toEqual([]);
      expect(skipped).toBeGreaterThanOrEqual(0);
    },
  );
  await fc.assert(property, RUNS);
});

const value = fc.oneof(
  fc.integer({ min: -20, max: 2000 }),
  fc.integer({ min: -1e7, max: 1e7 }).map((n) => n / 100),
  fc.integer({ min: 0, max: 1e5 }).map((n) => n / 1000),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0),
);
const saved = fc.record({
  rows: fc
    .integer({ min: 1, max: 4 })
    .chain((width) =>
      fc.array(fc.array(value, { minLength: width, maxLength: width }), { minLength: 1 }),
    ),
  style: fc.constantFrom([',', '.'], [',', ','], [';', ','], [';', '.'], ['\t', '.'], ['\t', ',']),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  quotes: fc.boolean(),
  labelled: fc.boolean(),
  title: fc.constantFrom([], [['Results']], [['Results of 2024; run 3'], ['']]),
  encoding: fc.constantFrom('utf8', 'utf16le'),
});

test('a saved table is read back exactly, unless a mark could be of thousands', async () => {
  const property = fc.property(
    saved,
    ({ rows, style: [delimiter, mark], title, labelled, encoding, ...options }) => {
      const names = ['a', 'b c', 'é, f', 'x2'].slice(0, rows[0].length);
      const cells = rows.map((row) => row.map((x) => String(x).replace('.', mark)));
      const lines = [names, ...cells].map((row, i) => (labelled ? [`site ${i}`, ...row] : row));
      const text = Papa.unparse([...title, ...lines], { delimiter, ...options });
      const bytes = Buffer.from(`\ufeff${text}`, encoding);
      const table = attempt(bytes);
      if (!table) return void expect(() => readTable(bytes)).toThrow(/could mark thousands/);
      expect(table.columns).toEqual(
        names.map((name, i) => ({ name, values: rows.map((row) => row[i]) })),
      );
      expect(table.skipped).toBe(title.length);
    },
  );
  await fc.assert(property, RUNS);
});
