// The counterexamples in the notes on paper G, each from the state that its link loads.
import { expect, test } from 'vitest';
import { expectClose } from '../../../reference/cases.ts';
import { choquet } from '../../possibility/choquet.ts';
import { expandedWidth } from '../../possibility/expansion.ts';
import { essayOf, resultAt } from '../links.fixture.ts';
import numbers from './numbers.computed.ts';

const essay = essayOf('narrowing');

const linksIn = (text) => Promise.all(text.match(/\]\(\?\S+\)/g).map(resultAt));
const linksOf = (code) => linksIn(essay.split(`id="note-${code}"`)[1].split('</OnThePaper>')[0]);
const near = (got, expected, abs = 5e-4) => expectClose(got, expected, { abs });

test('Theorem 4.5: the areas fall, and a flat π keeps its two integrals apart', async () => {
  const [flat] = await linksOf('g2');
  near(flat.integrals, { upper: 1, lebesgue: 0.5 });
  expect(numbers.steps.map(({ area }) => area)).toEqual(['1', '0.5', '0.3', '0.15']);
});

test('eq. 19: the width falls while one event stays wholly open', async () => {
  const [{ widths, event }] = await linksOf('g3');
  near(widths, { table: 0.075, variation: 1, area: 0.15, wasserstein: 0.15 });
  expect(event).toEqual({ possibility: 1, necessity: 0 });
});

test('App. B: a point is fully possible, and the factor 4 is attained', async () => {
  const [{ event, widths }] = await linksOf('g4');
  near({ ...event, ...widths }, { possibility: 1, area: 1, variation: 1 });
  const events = [
    [1, 0],
    [0, 1],
    [1, 1],
  ];
  const distance = Math.max(...events.map(([a, b]) => choquet([1, 1], [a, b]).upper - (a + b) / 2));
  const { lower, upper } = choquet([1, 1], [1, -1]);
  expect([distance, upper - lower]).toEqual([0.5, 2]);
});

test('the kernel: points do not give necessity, and eq. 37 can rise as π narrows', async () => {
  const [first, sharper] = await linksOf('g5');
  near(first.integrals.lower, 0.5);
  expect(
    [
      [0, 1],
      [1, 1],
    ].map((event) => choquet([1, 0.5], event).lower),
  ).toEqual([0, 1]);
  expect(sharper.change.within).toBe(true);
  near([sharper.earlier.widths.kernel, sharper.widths.kernel], [0.02, 0.175]);
  expect(numbers.eq37).toEqual({ vague: '0.020', sharp: '0.175' });
});

test('eqs. 37 and 38 give three widths', async () => {
  const [{ steps }] = await linksOf('g7');
  const of = (width) => steps.slice(1).map(({ widths }) => widths[width]);
  near(of('kernel'), [0.2532, 0.175, 0.0875], 5e-5);
  near(of('middle'), [0.2975, 0.2, 0.1], 1e-12);
  near(of('table'), [0.21875, 0.15, 0.075], 1e-12);
});

test('§10.1: the gap is half the area, and the quoted widths are none of those printed', async () => {
  const [{ steps }] = await linksOf('g8');
  for (const { gap, area } of steps) near(gap, area / 2, 1e-12);
  expect(numbers.steps.map(({ ratio }) => ratio)).toEqual(['0.5', '1.143', '1', '1']);
  for (const [k, quoted] of [
    [1, 0.556],
    [3, 0.167],
  ]) {
    for (const width of Object.values(steps[k].widths)) expect(width).not.toBeCloseTo(quoted, 2);
    near(steps[k].area / 0.9, quoted);
  }
});

test('§10.1: Lemma 4.3 bounds the gap only by 2, as the diameter is 1 at every step', async () => {
  for (const [from, to, delta] of [
    [0, 1, 0],
    [0.14, 0.5, 0.14],
    [0.22, 0.42, 0.1],
    [0.26, 0.36, 0.05],
  ]) {
    const { widths } = await resultAt(`?width.top=${from}+${to}&width.delta=${delta}#width`);
    expect(2 * widths.variation).toBe(2);
  }
});

test('eqs. 25 to 27: three states from both starts, and with empty evidence', async () => {
  const results = await linksOf('g12');
  const expected = ['0.223, 0.6, 0.182', '0.022, 0.6, 0.182', '1, 0.081, 0.009'];
  near(
    results.map(({ heights }) => heights),
    expected.map((text) => text.split(',').map(Number)),
  );
  near(results[0].field.benchmark, 0.4);
  expect(Object.values(numbers.flow)).toEqual(expected);
});

test('App. C: Sugeno can pass the upper expectation, and differs for the uniform law', async () => {
  const [pair, square] = await linksOf('g14');
  near([pair.sugeno.upper, pair.integrals.upper], [0.5, 0.25]);
  near([square.sugeno.lebesgue, square.integrals.lebesgue], [0.382, 1 / 3], 2e-3);
  expect(numbers.sugeno).toEqual({ square: '0.5', upper: '0.25', ofSquare: '0.382' });

  const small = await resultAt('?choquet.space=points&choquet.pi=1+0.01&choquet.f=0+0.01#choquet');
  near([small.sugeno.upper, small.integrals.upper], [0.01, 0.0001], 1e-12);
});

test('α(C) runs from 1.99 to 101, and 4.3 is nearer the maximum', async () => {
  const [none, full, { mean, landmarks }] = await linksOf('g15');
  near([none.exponent, full.exponent], [1.99, 101]);
  expect(landmarks.maximum - mean).toBeLessThan(mean - landmarks.average);
  expect(numbers.holder).toEqual({ reach: ['1.99', '101'], reported: '0.681' });
});

test('Lemma 8.1: new mass comes out of the old space', async () => {
  const [exact, moved] = await linksOf('g16');
  near(exact.probabilities, [0.5, 0.3, 0.2, 0]);
  near(moved, { oldMass: 0.8, probabilities: [0.4, 0.24, 0.16, 0.2] });
});

test('eq. 28, taken as a limit, falls as the width rises', async () => {
  const slopes = [0.075, 0.8].map((width) => (expandedWidth(width, 1e-7) - width) / 1e-7);
  near(slopes, [0.925, 0.2]);
  near(
    (await linksOf('g18')).map(({ fragility }) => fragility),
    slopes,
  );
});

test('a faint floor triples the support, and hardly moves the entropy', async () => {
  const [clean, floored] = await linksIn(essay.match(/Compare \[a clean peak.*/)[0]);
  near(floored.landmarks.maximum / clean.landmarks.maximum, 3);
  near(floored.entropy, clean.entropy, 0.05);
});
