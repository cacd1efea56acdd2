import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { createStages } from '../core/stages.ts';
import { defaultsOf, readEntries } from '../core/values.ts';
import { compute, valuesOf } from './compute.ts';
import figure from './figure.ts';

const defaults = defaultsOf(figure);
const RULES = Object.keys(figure.parameters.rule.options);
const lampsOf = (change) => compute({ ...defaults, ...change }, createStages()).lamps;

test.each(RULES)('each counterexample to %s fits a link, and fails once loaded', (rule) => {
  const found = lampsOf({ rule, reading: 'printed' }).filter(({ lit }) => !lit);
  expect(found.length).toBeGreaterThan(0);
  for (const { axiom, counterexample } of found) {
    const change = { rule, reading: 'printed', axiom, ...valuesOf(counterexample) };
    const { values, problems } = readEntries(figure, defaults, Object.entries(change));
    expect(problems).toEqual([]);
    expect(compute(values, createStages()).holds).toBe(false);
  }
});

// Scaling the loss cannot change which axioms a rule keeps, so a change would be a search too short.
test.each(RULES)('the search gives %s the same lamps at every positive strength', (rule) => {
  const pattern = (w) => lampsOf({ rule, w }).map(({ counterexample }) => !counterexample);
  for (const step of range(1, 41))
    expect(pattern(step / 20), `w = ${step / 20}`).toEqual(pattern(1));
});
