import type { Deck, Slide } from '../../../decks/deck.ts';
import { spellOut } from '../../../decks/slides.ts';
import { changed, defaultsOf } from '../../../figures/core/values.ts';
import { loadFigure } from '../../../figures/registry.ts';
import type { Plan, Timed } from './plan.ts';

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
