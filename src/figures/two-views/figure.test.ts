import { expect, test } from 'vitest';
import { posterior } from '../../possibility/update.ts';
import { defaultsOf } from '../core/values.ts';
import { compute } from './compute.ts';
import figure from './figure.ts';

const defaults = defaultsOf(figure);

test.each(['squared', 'absolute', 'cauchy'])('the views agree under the %s loss', (loss) => {
  for (const w of [0.05, 1, 3]) expect(compute({ ...defaults, loss, w }).gap).toBeLessThan(1e-12);
});

test('both are the solver’s posterior at strength w × unit, up to the grid’s peak', () => {
  const { mean, sd, y } = defaults;
  const { thetas, byAxioms, mode } = compute({ ...defaults, w: 0.4, unit: 2 });
  const { at } = posterior({
    prior: { type: 'gaussian', mean, sd },
    loss: { type: 'squared', data: [y] },
    w: 0.8,
    domain: [-3, 3],
  });
  expect(byAxioms).toEqual(thetas.map((theta) => expect.closeTo(at(theta) / at(mode), 9)));
});
