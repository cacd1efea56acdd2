import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';

const rowsOf = (result, values = {}) =>
  Papa.parse(csvOf(result, { w: 2, ...values })).data.map(String);

test('numbers, lists, points and records each take their own columns', () => {
  const result = {
    logC: -1.5,
    heights: Float64Array.of(1, 0.5),
    cut: [[-2, 3]],
    steps: [
      { gap: 1, bounds: { lower: 0 } },
      { gap: 2, bounds: null },
    ],
  };
  expect(rowsOf(result)).toEqual([
    'logC,heights,cut.1,cut.2,steps.gap,steps.bounds.lower,setting.w',
    '-1.5,1,-2,3,1,0,2',
    ',0.5,,,2,,',
  ]);
});

test('a curve in pieces says which piece each point is in', () => {
  expect(
    rowsOf({
      lines: [
        [
          [0, 1],
          [1, 1],
        ],
        [[1, 0]],
      ],
    }),
  ).toEqual(['lines.part,lines.1,lines.2,setting.w', '1,0,1,2', '1,1,1,', '2,1,0,']);
});

test('lists nested deeper still have a name for each column', () => {
  const [names] = rowsOf({ runs: [[[[0, 1]], [[2, 3]]], [[[4, 5]]]] });
  expect(names).toBe('runs.part,runs.item.part,runs.item.1,runs.item.2,setting.w');
});

test('text that a spreadsheet would run stays text, and a negative number stays a number', () => {
  const texts = ['=a+b', '-x^2', '+1\n+2', '@home', 'a, "b"'];
  const [, ...rows] = Papa.parse(csvOf({ texts, y: [-3, -Infinity] }, { model: '-a*x' })).data;
  expect(rows.map(([text]) => text)).toEqual(["'=a+b", "'-x^2", "'+1\n+2", "'@home", 'a, "b"']);
  expect([rows[0][1], rows[1][1], rows[0][2]]).toEqual(['-3', "'-Infinity", "'-a*x"]);
});
