import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createStages } from '../figures/core/stages.ts';
import { defaultsOf, readEntries } from '../figures/core/values.ts';
import { loadFigure } from '../figures/registry.ts';
import { finish } from '../numerics/job.ts';

export const essayOf = (chapter: string) =>
  readFileSync(`src/chapters/${chapter}/essay.mdx`, 'utf8');

/** The state that `?query#id` loads. The figure must accept every value. */
export async function stateAt(link: string) {
  const [, query, id] = link.match(/\?(.*?)#([\w-]+)/) as string[];
  const figure = await loadFigure(id);
  const entries = new URLSearchParams(query.replaceAll(`${id}.`, ''));
  const { values, problems } = readEntries(figure, defaultsOf(figure), entries);
  expect(problems, link).toEqual([]);
  return { figure, values };
}

export async function resultAt(link: string) {
  const { figure, values } = await stateAt(link);
  const output = figure.heavy && finish((await figure.heavy.loadJob())(figure.heavy.input(values)));
  return figure.compute(values, createStages(), output);
}

/** From a phrase of a chapter to the result that it loads. */
export const followerOf = (chapter: string) => (phrase: string) =>
  resultAt(essayOf(chapter).split(`[${phrase}]`)[1]);
