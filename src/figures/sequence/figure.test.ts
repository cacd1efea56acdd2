import { expect, test } from 'vitest';
import { changed, defaultsOf } from '../core/values.ts';
import figure from './figure.ts';

function sentence(change) {
  const values = changed(figure, defaultsOf(figure), change);
  return figure.describe(figure.compute(values), values).replaceAll('\u00a0', ' ');
}

test.each([
  [{}, 'After A then B the belief is (0.4, 1, 0.12). The reverse order gives the same.'],
  [{ rule: 'rescaled' }, 'The reverse order gives (0.4, 1, 0.4).'],
  [{ rule: 'minimum', order: [1, 1] }, 'The repeat changed nothing.'],
  [
    { rule: 'rescaled', order: [1, 1] },
    'is (0.2, 1, 0.4). The repeat moved it from (0.4, 1, 0.4).',
  ],
  [{ forget: 'a' }, 'gives (1, 0.5, 0.06), as if that report had never come.'],
  [{ forget: 'a', rule: 'rescaled' }, 'but without that report it would be (1, 0.5, 0.2).'],
  [{ forget: 'a', a: [0, 1, 1] }, 'cannot bring back what A ruled out'],
  [{ forget: 'b', seen: 1 }, 'B has not been heard'],
  [{ a: [1, 0, 0], b: [0, 1, 1] }, 'Total conflict'],
])('%o is described rightly', (change, words) => {
  expect(sentence(change)).toContain(words);
});
