import { describe, expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { readingTable, readTable } from './table.ts';

const NA = Number.NaN;
const read = (source) =>
  Object.fromEntries(readTable(source).columns.map(({ name, values }) => [name, values]));

describe('a table saved in another way gives the same columns', () => {
  const CLEAN = 'größe,dist\n4.5,2\n7,-1200.25\n8,3\n';
  test.each([
    ['pasted', CLEAN, 0],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${CLEAN}`), 0],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), 0],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(), 0],
    ['Windows-1252', Buffer.from(CLEAN, 'latin1'), 0],
    ['an ArrayBuffer', new TextEncoder().encode(CLEAN).buffer, 0],
    ['mixed line ends', 'größe,dist\r4.5,2\r\n7,-1200.25\r\r\n8,3\n\x1a', 0],
    ['semicolons', 'sep=;\ngröße;dist\n4,5;2\n7;-1.200,25\n8;3', 1],
    ['tabs', 'größe\tdist\t\n4,5\t2\t\n7\t−1\u202f200,25\t\n8\t3\t', 0],
    ['quotes', '"größe", "dist"\n"4.5", "2"\n"7","-1,200.25"\n="8",\'3', 0],
    ['accounts', 'größe,dist\n4.5,$2\n7,"($1,200.25)"\n８,3', 0],
    ['spaces', ' größe     dist\n   4.5        2\n     7 -1200.25\n     8        3', 0],
    ['Markdown', '|größe|dist|\n|---|---:|\n|4.5|2|\n|7|-1200.25|\n|8|3|', 1],
    ['a title', `Cars, 1920\n\n${CLEAN}`, 2],
    ['a padded title', `Cars,\n,\n${CLEAN}`, 2],
    ['comments', `# a, b, c\n${CLEAN}# 3 rows, 2\n`, 2],
    ['units', CLEAN.replace('\n', '\nmph,ft\n'), 1],
    ['units left blank', CLEAN.replace('\n', '\n-,-\n'), 1],
    ['empty rows', CLEAN.replace('7,', '\n,\n7,'), 2],
    ['a repeated header', CLEAN.replace('7,', 'größe,dist\n7,'), 1],
    ['a footer', `${CLEAN}Total,-1195.25\nMean,-398.4\n\nSource: a book, page two`, 4],
  ])('%s', (_, source, skipped) => {
    expect(read(source)).toEqual({ größe: [4.5, 7, 8], dist: [2, -1200.25, 3] });
    expect(readTable(source).skipped).toBe(skipped);
  });
});

test.each([
  ['x,y\n1,NA\n,2\n#DIV/0!,n/a\n3,', { x: [1, NA, NA, 3], y: [NA, 2, NA, NA] }],
  ['x\ty\n1\t2\n3\t', { x: [1, 3], y: [2, NA] }],
  ['x,y\n1,\n2,', { x: [1, 2], y: [NA, NA] }],
  ['4,2\n4,10', { 'column 1': [4, 4], 'column 2': [2, 10] }],
  ['4,2\n4,05', { 'column 1': [4.2, 4.05] }],
  ['mass\n4,2\n4,1', { mass: [4.2, 4.1] }],
  ['Trial\nmass\n1 200\n300', { mass: [1200, 300] }],
  ['x y\n100 200\n10 20', { x: [100, 10], y: [200, 20] }],
  ['x,x,\n1,2,3', { x: [1], 'x (2)': [2], 'column 3': [3] }],
  ['No,passed\n1,yes\n2,FALSE', { No: [1, 2], passed: [1, 0] }],
  ['land,2019,2020\nA,1,2\nB,3,4', { 2019: [1, 3], 2020: [2, 4] }],
  ['  x  y\n1 4  2\n2 7 10', { 'column 1': [1, 2], x: [4, 7], y: [2, 10] }],
  ['grade,n\naverage,1\ngood,2\naverage,3', { n: [1, 2, 3] }],
  ['tag,n\n#1,1\n#2,2', { n: [1, 2] }],
  ['site,n\nplot 1,20\nplot 2,30', { n: [20, 30] }],
  ['x,note\n1,"two\nlines"\n2\n3,a\n4,b', { x: [1, 2, 3, 4] }],
  ['x,y\n1.234,1\n987,2', { x: [1.234, 987], y: [1, 2] }],
  ['x,y\n"1,234",0.5\n987,2', { x: [1234, 987], y: [0.5, 2] }],
  ['x;y\n1.234;0,5\n987;2', { x: [1234, 987], y: [0.5, 2] }],
  ['x;y\n1,234;1\n2,500;2', { x: [1.234, 2.5], y: [1, 2] }],
])('reads %j', (text, columns) => expect(read(text)).toEqual(columns));

test.each([
  [
    'x,y\n1,5\n2,"1,234"',
    /“1,234” on line 3 could mark thousands or decimals.*\(1234\).*\(1,2340\)/,
  ],
  ['x;y\n1;1.234', /“1.234” on line 2 could mark thousands/],
  ['x\ty\n1\t987\n2\t1.234', /“1.234” on line 3 could mark thousands/],
  ['x,y\n"1,2",1.234', /“1.234” on line 2 could mark thousands/],
  ['x\n100 200\n300 400', /“100 200” on line 2 could be one number or several/],
  ['x;y\n1;1.5\n2;2,5', /mixes decimal marks: “1.5” on line 2, but “2,5” on line 3/],
  ['x,y\n1,5%\n2,0.05', /mixes units: “5%” on line 2, but “0.05” on line 3/],
  ['x,y\n1,2\n3,4,5\n6,7', /Line 3, “3,4,5”, has 3 cells, but the table has 2 columns/],
  ['x,y\n1,2,5\n2,4,5', /Line 2, “1,2,5”, has 3 cells/],
  ['x,y,z\n1,2,3\n4,5\n6,7,8', /Line 3, “4,5”, has 2 cells.*Write NA/],
  ['x,y\n1,2\n2,<5\n3,4', /In “y”, “<5” on line 3 is not a number/],
  ['x\nabout 1.5\n2\n3', /“about 1.5” on line 2 is not a number/],
  ['x\n1\n2\n10²', /“10²” on line 4 is not a number/],
  ['x\n1\n2\n1e999', /“1e999” on line 4/],
  ['x,y\n1,2\n\nu,v\n3,4', /“u” on line 4 is not a number/],
  ['x;y\n1;2\n2;01. Mai\n3;4', /“01. Mai” on line 3 looks like a date/],
  ['day\n01/02/2024\n02/02/2024', /dates or times, such as “01\/02\/2024” on line 2. To use it/],
  ['x,note\n1,"a\nb"\n2,"open\n3,c', /Line 4, “2,"open”, has a quotation mark without its pair/],
  ['x,y\n', /no rows of data/],
  [' \n', /empty/],
  ['PK\x03\x04\0\0', /Save it as “CSV UTF-8”/],
])('refuses %j', (text, message) => expect(() => readTable(text)).toThrow(message));

test('says what it left out', () => {
  expect(readTable('Log\nday,who,n\n01.02.2024,Ann,1\n02.02.2024,Bo,2').notes).toEqual([
    expect.stringMatching(/^“day” is left out, as it holds dates.*“01.02.2024” on line 3/),
    '“who” is left out, as it holds text, such as “Ann” on line 3.',
    'Line 1, “Log”, is skipped, as it is not data.',
  ]);
});

describe('a long table', () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => `${i},"a\nb, ""c"""`);
  const text = `n,note\n${rows.join('\n')}`;

  test('loses no row between chunks, and its progress rises to 1', () => {
    expect(read(text).n).toEqual(rows.map((_, i) => i));
    const shares = [...readingTable(text)];
    expect(shares.length).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  test('has its lines counted right', () => {
    expect(() => readTable(`${text}\n5x,a`)).toThrow('“5x” on line 40002');
  });
});

test.each([
  [() => new Uint8Array(LIMITS.megabytes * 1e6 + 1), 'This is 101 MB, and the limit is 100 MB'],
  [() => `x\n${'1\n'.repeat(LIMITS.rows + 1)}`, 'over the limit of 2,000,000 rows'],
  [() => `${'1,'.repeat(LIMITS.columns)}1`, '1,001 columns, and the limit is 1,000'],
])('past a limit, it refuses before it reads a row (%#)', (source, message) => {
  expect(() => readingTable(source()).next()).toThrow(message);
});

test('a row with no end is refused', () => {
  const text = `x,y\n1,2\n3,"${'4,5\n'.repeat(300_000)}`;
  expect(() => readTable(text)).toThrow(/Line 3.*1,000,000 characters. Close its quotation mark/);
});
