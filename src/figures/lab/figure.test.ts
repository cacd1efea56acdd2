import { readFileSync } from 'node:fs';
import { mean, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { writeColumns } from '../../input/columns-text.ts';
import { finish } from '../../numerics/job.ts';
import { normalDraws } from '../../numerics/random.ts';
import { discreet, revealed } from '../core/discreet.ts';
import { createStages } from '../core/stages.ts';
import { defaultsOf, readEntries, toQuery } from '../core/values.ts';
import { analysing } from './analysing.ts';
import { compute, merge } from './compute.ts';
import { EXAMPLES } from './data/examples.ts';
import { readLabFile, writeLabFile } from './data/lab-file.ts';
import figure from './figure.ts';
import { Reading } from './inputs/Reading.tsx';
import { axisOf } from './plots/axis.ts';
import { prepare } from './prepare.ts';

const valuesOf = (change) => readEntries(figure, defaultsOf(figure), Object.entries(change)).values;
const outputOf = async (change) => finish(analysing(await prepare(valuesOf(change))));
const resultOf = async (change) =>
  compute(valuesOf(change), createStages(), await outputOf(change));
const tableOf = (columns) =>
  writeColumns(Object.entries(columns).map(([name, values]) => ({ name, values })));

test.each([
  [{}, 2, 0.05],
  [{}, 0.3, 0.4],
  [{ table: 'doses' }, 2, 0.15],
  [{ table: 'counts' }, 0.2, 0.3],
  [figure.presets.Outliers, 0.4, 0.15],
])('%j, weighed again at w = %d and α = %d, is near its solution', async (change, w, alpha) => {
  const moved = { ...change, w, alpha };
  const { findings } = compute(valuesOf(moved), createStages(), await outputOf(change));
  const solved = (await resultOf(moved)).findings;
  expect([findings.exact, solved.exact]).toEqual([false, true]);
  solved.unknowns.forEach(({ cut: [[from, to]] }, axis) => {
    const [[low, high]] = findings.unknowns[axis].cut;
    expect(Math.max(Math.abs(low - from), Math.abs(high - to))).toBeLessThan((to - from) / 100);
  });
});

test('a fault keeps the last good plot of the same table, and of no other', async () => {
  const good = await outputOf({});
  const faulty = merge(await outputOf({ loss: '(y - f' }), good);
  expect(faulty).toMatchObject({ fault: { part: 'loss' }, analysis: good.analysis });
  const missing = merge(await outputOf({ table: 'kept-elsewhere' }), good);
  expect([missing.analysis, missing.fault.message]).toEqual([
    undefined,
    expect.stringContaining('too large to travel in a link'),
  ]);
});

test('the calibrated band covers fresh rows at about its target', async () => {
  const shares = [];
  for (const seed of range(1, 7)) {
    const noise = normalDraws(seed);
    const draw = () => Math.round(10 * (20 + 3 * noise() ** 3)) / 10;
    const change = { table: tableOf({ y: range(600).map(draw) }), model: 'location', seed };
    const { heldOut } = await resultOf({ ...change, calibrate: true });
    const [{ low, high }] = (await resultOf({ ...change, w: heldOut.w })).findings.fit;
    shares.push(mean(range(2000).map(draw), (y) => Number(y >= low && y <= high)));
  }
  // Three standard errors, for 240 held-out rows in each of six tables.
  expect(Math.abs(mean(shares) - 0.9)).toBeLessThan(3 * Math.sqrt(0.09 / 240 / 6));
});

test('any table is drawn and described with no NaN', async () => {
  const cell = fc.constantFrom(0, 1, -1, 2.5, 1e-300, 1e15, -1e300, Number.NaN);
  const table = fc
    .array(fc.tuple(cell, cell), { minLength: 1, maxLength: 7 })
    .map((rows) => tableOf({ x: rows.map(([x]) => x), y: rows.map(([, y]) => y) }));
  const model = fc.constantFrom('location', 'slope', 'line', 'logistic', 'rate');
  const w = fc.constantFrom(1e-20, 1, 1e20);
  await fc.assert(
    fc.property(fc.record({ table, model, w, calibrate: fc.boolean() }), async (change) => {
      const props = { values: valuesOf(change), result: await resultOf(change), held: false };
      const html = [figure.View, figure.Details]
        .map((Part) => renderToStaticMarkup(createElement(Part, props)))
        .join(figure.describe(props.result, props.values));
      expect(html).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { seed: 1, numRuns: 40, endOnFailure: true },
  );
});

test.each([
  ['a - (b - c)', 'f=a−(b−c)'],
  ['(a - b) - c', 'f=a−b−c'],
  ['(-a)^2 - -a^2', 'f=(−a)2−(−a2)'],
  ['"<b>" + |x|', 'f=“&lt;b&gt;”+|x|'],
])('%s is typeset with the brackets that it needs', (formula, text) => {
  const html = renderToStaticMarkup(createElement(Reading, { formula, leftSide: 'f' }));
  expect(html.replace(/<.*?>/g, '')).toBe(text);
});

test('an axis moves a shared offset or power of ten into its title', () => {
  const labels = (domain) => {
    const { ticks, format, title } = axisOf(domain, 't');
    return [title, ...ticks.map(format)];
  };
  expect(labels([1.7e9, 1.7e9 + 30])).toEqual(['t − 1.7 × 10⁹', '0', '10', '20', '30']);
  expect(labels([0, 3e-6])).toEqual(['t, in 10⁻⁶', '0', '1', '2', '3']);
});

test('no value of the lab is in the part of a link that a server sees', () => {
  const values = valuesOf({ table: 'pay:1 2 #3', model: 'θ ?&# x' });
  for (const link of [
    `https://example.org/lab/?${toQuery(values, 'lab.')}#lab`,
    `https://example.org/figure/lab/?${toQuery(values)}`,
  ]) {
    expect(new URL(discreet(link)).search).toBe('');
    expect(revealed(new URL(discreet(link))).href).toBe(link);
  }
});

test('the simulated examples, which links name, are as they were', () => {
  expect(EXAMPLES.doses.columns().response.join('')).toBe(
    '000000000010000000010000110101101011111111111111110111111110',
  );
  expect(sum(EXAMPLES.counts.columns().count, (count, i) => count * (i + 1))).toBe(2160);
});

describe('a lab file', () => {
  const stored = readFileSync(new URL('data/version-1.json', import.meta.url), 'utf8');

  test('of version 1 opens whole, and is saved as it was', async () => {
    const work = readLabFile(stored);
    expect(work.table.columns).toEqual([
      { name: 't%', values: Float64Array.of(1, 2, 3, 4) },
      { name: 'height; m', values: Float64Array.of(2.5, Number.NaN, 7.5, 1e-7) },
    ]);
    expect(Object.fromEntries(toQuery(valuesOf(work.settings)))).toMatchObject(work.settings);
    expect(JSON.parse(await writeLabFile(work).text())).toEqual(JSON.parse(stored));
  });

  test.each([
    [stored.slice(0, 200), 'cut short'],
    ['[]', 'not a Maxitive lab file'],
    [stored.replace('"version": 1', '"version": 2'), 'newer Maxitive'],
    [stored.replace('"label"', '"name"'), '“table.label”'],
    [stored.replace('1 2 3 4', '1 2 3'), 'differ in length'],
  ])('that is damaged says how (%#)', (json, words) => {
    expect(() => readLabFile(json)).toThrow(words);
  });
});
