import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadFigure } from '../../figures/registry.ts';
import { CHAPTERS } from '../pages.ts';
import { stateAfter } from './state.fixture.ts';
import { SOLVED, verdictOn } from './verdict.ts';

const TASKS = import.meta.glob('../*/tasks.ts', { eager: true });

describe.each(CHAPTERS)('$name', ({ path, figures }) => {
  const { exercises, predictions } = TASKS[`../${path}tasks.ts`];
  const essay = readFileSync(`src/chapters/${path}essay.mdx`, 'utf8');

  test('has four exercises and a prediction, on its own figures', () => {
    expect(Object.keys(exercises).length).toBeGreaterThanOrEqual(4);
    expect(Object.keys(predictions).length).toBeGreaterThanOrEqual(1);
    for (const [kind, tasks] of Object.entries({ exercises, predictions })) {
      for (const [name, task] of Object.entries(tasks)) {
        expect(essay).toContain(`of={${kind}.${name}}`);
        expect(figures).toContain(task.figure);
      }
    }
    for (const part of [/<Hint>/g, /<Answer>/g])
      expect(essay.match(part)).toHaveLength(Object.keys(exercises).length);
  });

  test.each(Object.entries(exercises))(
    '%s refuses its start and accepts its answer',
    async (_, task) => {
      const figure = await loadFigure(task.figure);
      expect(verdictOn(task, figure, await stateAfter(figure, task.start))).toBe('Not yet.');
      expect(verdictOn(task, figure, await stateAfter(figure, task.start, task.answer))).toBe(
        SOLVED,
      );
    },
  );

  test.each(Object.entries(predictions))('%s comes out as its essay says', async (name, task) => {
    const figure = await loadFigure(task.figure);
    const before = await stateAfter(figure, task.start);
    const after = await stateAfter(figure, task.start, task.change);
    const [, explained] = essay.match(
      new RegExp(`predictions\\.${name}}[^]*?<Reveal of="(\\w+)">`),
    );
    expect(task.outcome(before, after)).toBe(explained);
    expect(task.choices).toHaveProperty(explained);
  });
});
