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

test('the preset “Two peaks” has two, with a valley at most half as high between them', () => {
  const { byAxioms } = compute({ ...defaults, ...figure.presets['Two peaks'] });
  const peaks = [...byAxioms.keys()].filter(
    (i) => byAxioms[i] > byAxioms[i - 1] && byAxioms[i] > byAxioms[i + 1],
  );
  expect(peaks).toHaveLength(2);
  for (const i of peaks) expect(byAxioms[i]).toBeGreaterThan(0.9);
  expect(Math.min(...byAxioms.slice(...peaks))).toBeLessThan(0.5);
});
