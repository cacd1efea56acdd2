import { expect, test } from 'vitest';
import { defaultsOf, readEntries, toQuery } from './core/values.ts';
import { loadFigure } from './registry.ts';

// Links as readers have saved them. Add to this list, and never edit what is in it.
const LINKS = [
  [
    'posterior',
    'source=newcomb&prior=two-peaked&loss=huber&scale=4&heads=7&tails=3&w=0&alpha=0.2&mean=30&sd=4&second=20&height=0.5&corners=16+22+34+40&data=0.5+1.2+2.2&domain=14+42&log=true&additive=false',
  ],
  [
    'imbalance',
    `rule=drawn&factor=2&shift=0.75&mean=-2&sd=1.3&y=2&w=0.3&drawn=1${'+0.5+1e-9'.repeat(16)}`,
  ],
  ['collapse', 'step=1&f=wave&width=kernel&observations=0.14+0.5+0.14%3B0.22+0.42+0.1&truth=0.3'],
  ['orbit', 'burn=10&bias=-20&hour=24.75&seed=7'],
];

test.each(LINKS)('a stored link to %s opens whole', async (id, query) => {
  const figure = await loadFigure(id);
  const stored = new URLSearchParams(query);
  const { values, problems } = readEntries(figure, defaultsOf(figure), stored);
  expect(problems).toEqual([]);
  expect(Object.fromEntries(toQuery(values))).toMatchObject(Object.fromEntries(stored));
});
