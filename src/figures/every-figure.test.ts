import * as fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { Frame } from './core/Frame.tsx';
import { createInstance } from './core/instance.ts';
import { defaultsOf, readEntries, toQuery } from './core/values.ts';
import { FIGURE_IDS, loadFigure } from './registry.ts';

/** Mostly ordinary numbers, often the limits, and sometimes anything between. */
const numberIn = ({ min, max, whole }) =>
  fc
    .oneof(
      {
        weight: 4,
        arbitrary: fc.integer({ min: 0, max: 200 }).map((n) => {
          const from = Math.max(min, -5);
          return Math.min(max, from + (n / 200) * Math.min(max - from, 10));
        }),
      },
      fc.constantFrom(min, max),
      fc.double({ min, max, noNaN: true }),
    )
    .map((x) => (whole ? Math.round(x) : x));

const rowOf = (parameter, [minLength, maxLength]) =>
  fc
    .array(numberIn(parameter), { minLength, maxLength })
    .map((row) => row.toSorted((a, b) => a - b));

const anyValue = (parameter) =>
  ({
    number: () => numberIn(parameter),
    choice: () => fc.constantFrom(...Object.keys(parameter.options)),
    toggle: () => fc.boolean(),
    text: () => fc.string({ unit: 'grapheme' }),
    list: () => rowOf(parameter, parameter.length),
    table: () =>
      fc.array(rowOf(parameter, Array(2).fill(parameter.columns.length)), {
        minLength: parameter.length[0],
        maxLength: parameter.length[1],
      }),
  })[parameter.type]();

describe.each(await Promise.all(FIGURE_IDS.map(loadFigure)))('$id', (figure) => {
  const defaults = defaultsOf(figure);
  const anyChange = fc.record(
    Object.fromEntries(Object.entries(figure.parameters).map(([name, p]) => [name, anyValue(p)])),
    { requiredKeys: [] },
  );
  const anyState = anyChange.map(
    (change) => readEntries(figure, defaults, Object.entries(change)).values,
  );

  test('any state survives its link, whatever the defaults are by then', async () => {
    await fc.assert(
      fc.property(anyState, anyState, (values, otherDefaults) => {
        const link = new URLSearchParams(toQuery(values).toString());
        expect(readEntries(figure, otherDefaults, link)).toEqual({ values, problems: [] });
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('any text gives a value or a message', async () => {
    const anyEntry = fc.tuple(
      fc.constantFrom(...Object.keys(defaults), '__proto__'),
      fc.string({ unit: fc.constantFrom(...'019.,;e- x') }),
    );
    await fc.assert(
      fc.property(anyEntry, (entry) => {
        const { values, problems } = readEntries(figure, defaults, [entry]);
        if (problems.length > 0) expect(values).toEqual(defaults);
        expect(JSON.stringify(values)).not.toContain('null');
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  // A heavy stage needs a worker, so the browser tests take those figures to their extremes.
  test.skipIf(figure.heavy)(
    'any state is drawn and described with no NaN, from plain data',
    async () => {
      await fc.assert(
        fc.property(anyState, (values) => {
          const instance = createInstance(figure);
          instance.load([], values);
          const state = instance.store.getState();
          expect(state.failure).toBeNull();
          expect(structuredClone(state.result)).toEqual(state.result);
          // A server render reads the store's initial state.
          instance.store.getInitialState = () => state;
          const html = renderToStaticMarkup(createElement(Frame, { instance, linkTo: String }));
          const at = html.search(/NaN|Infinity|undefined/);
          expect(at, html.slice(at - 80, at + 30)).toBe(-1);
        }),
        { seed: 3, numRuns: 60 },
      );
    },
  );
});
