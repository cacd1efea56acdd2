import { expect } from 'vitest';
import type { Figure, Values } from '../../figures/core/declaration.ts';
import { createStages } from '../../figures/core/stages.ts';
import { defaultsOf, readEntries } from '../../figures/core/values.ts';
import { finish } from '../../numerics/job.ts';

/** The finished state after each change in turn, all of which a link must be able to carry. */
export async function stateAfter(
  figure: Figure,
  ...changes: Values[]
): Promise<{ values: Values; result: unknown; progress: null }> {
  let values: Values = defaultsOf(figure);
  for (const change of changes) {
    const read = readEntries(figure, values, Object.entries(change));
    expect(read.problems).toEqual([]);
    values = read.values;
  }
  const { heavy } = figure;
  const output = heavy && finish((await heavy.loadJob())(heavy.input(values)));
  return { values, result: figure.compute(values, createStages(), output), progress: null };
}
