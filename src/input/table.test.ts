import { expect, test } from 'vitest';
import { readingTable, readTable } from './table.ts';

const CLEAN = 'größe,dist\n4.5,2\n7,-10.25\n';
const COLUMNS = [
  { name: 'größe', values: [4.5, 7] },
  { name: 'dist', values: [2, -10.25] },
];

test.each([
  ['text', CLEAN],
  ['UTF-8', Buffer.from(`\ufeff${CLEAN}`)],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['semicolons', 'größe;dist\r\n4,5;2\r\n7;-10,25'],
  ['a title', `Cars\n\n${CLEAN}`],
])('reads %s', (_, source) => expect(readTable(source).columns).toEqual(COLUMNS));

test('yields rising progress', () => {
  const shares = [...readingTable(`x,y\n${'1.5,2.5\n'.repeat(300_000)}`)];
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});
