import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readColumns, writeColumns } from './columns-text.ts';

test('any names and numbers come back as they were', async () => {
  const cell = fc.double({ noDefaultInfinity: true }).map((x) => x + 0);
  const column = fc.record({
    name: fc.string({ minLength: 1, unit: fc.constantFrom(...'a θ:;%3A\n"<') }),
    values: fc.array(cell, { minLength: 3, maxLength: 3 }).map((cells) => Float64Array.from(cells)),
  });
  await fc.assert(
    fc.property(fc.uniqueArray(column, { minLength: 1, selector: ({ name }) => name }), (table) => {
      expect(readColumns(writeColumns(table))).toEqual(table);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['x:1 2;y:3', 'differ in length'],
  ['x:1 2;y', 'a name and a colon'],
  ['x:1 0x10', 'not a number'],
  ['x:', 'not a number'],
  ['x:1;x:2', 'same name'],
])('%s is refused', (text, words) => expect(() => readColumns(text)).toThrow(words));
