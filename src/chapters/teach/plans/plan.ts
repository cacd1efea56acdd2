import type { Deck, Slide } from '../../../decks/deck.ts';
import { spellOut } from '../../../decks/slides.ts';
import type { Values } from '../../../figures/core/declaration.ts';
import { changed, defaultsOf } from '../../../figures/core/values.ts';
import { loadFigure } from '../../../figures/registry.ts';

/** A slide that any lesson may use. `plans.test.ts` holds its answer to what its figure computes. */
export interface Step extends Omit<Slide, 'values' | 'revealed' | 'minutes'> {
  /** A change from the figure's defaults. */
  start: Values;
  /** What the reveal changes, on top of `start`. */
  change?: Values;
}

type Timed = Step & Pick<Slide, 'minutes'>;

export interface Plan {
  length: string;
  title: string;
  aim: string;
  slides: Timed[];
}

/** `before` and `after` are notes for this lesson alone, such as its opening words or its break. */
export const timed = (minutes: number, step: Step, { before = '', after = '' } = {}): Timed => ({
  ...step,
  minutes,
  notes: [before, step.notes, after].filter(Boolean).join('\n'),
});

async function slideFor({ start, change, ...words }: Timed): Promise<Slide> {
  const figure = await loadFigure(words.figure);
  const values = changed(figure, defaultsOf(figure), start);
  const revealed = change && spellOut(changed(figure, values, change));
  return { ...words, values: spellOut(values), revealed };
}

/** The plan as a deck, with every value spelt out. */
export const deckOf = async ({ title, slides }: Plan): Promise<Deck> => ({
  title,
  slides: await Promise.all(slides.map(slideFor)),
});
