import { expect, test } from 'vitest';
import { followerOf, resultAt } from '../links.fixture.ts';
import numbers from './numbers.computed.ts';

const follow = followerOf('axioms');

const dark = ({ lamps }) => lamps.flatMap(({ lit }, i) => (lit ? [] : i + 1));
const near = (...heights) => heights.map((height) => expect.closeTo(height, 3));

test('Bayes’ rule breaks A2.3 as printed, while the favourite’s rivals rise', async () => {
  const result = await follow('the case that you just saw');
  expect(result.sides).toEqual([near(1, 0.135, 0.135), near(1, 0.368, 0.368)]);
  expect([result.holds, dark(result)]).toEqual([false, [3]]);
  expect(numbers.rivals).toEqual({ before: '0.135', after: '0.368' });
  expect(dark(await follow('weakly'))).toEqual([]);
});

test.each([
  ['The forgetful rule', [1, 4]],
  ['The warped rule', [2]],
  ['The contrarian', [3]],
  ['The biased rule', [4, 5]],
  ['The logistic rule', [1, 5]],
  ['The blank slate', [3, 4]],
  ['The minimum', [1, 2, 3]],
  ['break A2.4', [4, 5]],
  ['break A2.1', [1, 5]],
])('“%s” darkens the lamps %j, in a case that shows it', async (words, broken) => {
  const result = await follow(words);
  expect(dark(result)).toEqual(broken);
  expect(result.holds).toBe(false);
  expect(result.gap).toBeGreaterThan(0.04);
});

test.each([
  ['cubic rule', false],
  ['Its routes always meet', true],
  ['two of these lines add up to the third', true],
  ['the triangle does not close', false],
  ['it must fit', true],
  ['a bent graph', false],
])('at “%s”, whether the routes meet is %s', async (words, meet) => {
  expect((await follow(words)).holds).toBe(meet);
});

test('the sinh rule’s two odds are those that the essay quotes', async () => {
  expect((await follow('the triangle does not close')).odds).toEqual(
    numbers.sinh.map((text) => expect.closeTo(Number(text), 1)),
  );
});

test('t₁ = 1 and Δ₂ = 0 give Φ(Δ, t) = g(Δ) t', async () => {
  const { logOdds, odds } = await follow('even odds on the first pair and no loss on the second');
  expect(logOdds[0]).toBe(0);
  expect(odds).toEqual(near(...Array(2).fill(Math.exp(-0.5 * 1.2) * 0.3)));
});

test('so do t₂ = 1 and Δ₁ = 0, which is the paper’s choice', async () => {
  const { odds } = await resultAt(
    '?odds.lemma=triangle&odds.prior=0.3+1+1&odds.first=0&odds.second=1.2#odds',
  );
  expect(odds).toEqual(near(...Array(2).fill(0.3 * Math.exp(-0.5 * 1.2))));
});

test('the Cauchy loss splits the posterior in two', async () => {
  const { byAxioms: f } = await follow('splits the posterior in two');
  expect(f.filter((height, i) => height > Math.max(0.3, f[i - 1], f[i + 1]))).toHaveLength(2);
});

test('a mirrored “not” gives a certainty one half, and no other “not” fits', async () => {
  expect(await follow('give “late” one half')).toMatchObject({ second: [0.5, 0.5], total: 0.5 });
  expect((await follow('when “on time” is too')).second).toEqual([1, 1]);
  expect((await follow('when “on time” has a quarter')).second).toEqual(near(1, 0.25));
});
