import { expect, test } from 'vitest';
import { casesOf, expectCase } from '../../reference/cases.ts';
import { AXIOMS, hear } from './axioms.ts';
import { counterexample, randomTrials } from './counterexamples.ts';
import { fromLogOdds, PAIR_RULES } from './odds.ts';
import { atStrength, UPDATE_RULES } from './update-rules.ts';

const TRIALS = Object.fromEntries([2, 3, 5].map((n) => [n, randomTrials(n, 300, n)]));

const broken = (rule, points, reading = 'repaired') =>
  AXIOMS.flatMap((axiom, i) => (counterexample(axiom, rule, TRIALS[points], reading) ? i + 1 : []));

test.each(casesOf('axioms'))('$id', (reference) => {
  const name = reference.id.split('/')[1].replace('per-point-rate', 'biased');
  const trial = { ...reference.inputs, event: reference.inputs.event.map(Boolean) };
  const hearings = AXIOMS.map((axiom) => hear(axiom, UPDATE_RULES[name], trial, 'repaired'));
  const [sequence, restriction, monotone, vacuous, shift] = hearings.map(({ sides }) => sides);
  expectCase(
    {
      posterior: shift[0],
      sequential: sequence[0],
      batch: sequence[1],
      updateThenRestrict: restriction[0],
      restrictThenUpdate: restriction[1],
      lossRaisedOnEvent: monotone[1],
      constantLoss: vacuous[1],
      shiftedLoss: shift[1],
      brokenAxioms: hearings.flatMap(({ holds }, i) => (holds ? [] : i + 1)),
    },
    reference,
  );
});

test.each([
  ['gibbs', []],
  ['forgetful', [1, 4]],
  ['warped', [2]],
  ['contrarian', [3]],
  ['biased', [4, 5]],
  ['logistic', [1, 5]],
  ['blank', [3, 4]],
  ['minimum', [1, 2, 3]],
])('the search finds that %s breaks %j, on three points and on five', (name, axioms) => {
  for (const points of [3, 5]) expect(broken(UPDATE_RULES[name], points)).toEqual(axioms);
});

test('every rule breaks A2.3 as printed', () => {
  for (const rule of Object.values(UPDATE_RULES)) expect(broken(rule, 3, 'printed')).toContain(3);
});

test('a weak A2.3 admits w = 0 but no less, and lets the blank slate break A2.4 alone', () => {
  const at = (w) => atStrength(UPDATE_RULES.gibbs, w);
  expect(broken(at(0), 3)).toEqual([3]);
  expect(broken(at(0), 3, 'weak')).toEqual([]);
  expect(broken(at(-0.05), 3, 'weak')).toEqual([3]);
  expect(broken(UPDATE_RULES.blank, 3, 'weak')).toEqual([4]);
});

test.each([
  ['gibbs', []],
  ['cubic', [1]],
  ['sinh', []],
])('on two points, %s breaks %j', (name, axioms) => {
  const rule = ([lossA, lossB], [a, b]) =>
    fromLogOdds(PAIR_RULES[name](lossA - lossB, Math.log(a / b)));
  expect(broken(rule, 2)).toEqual(axioms);
});
