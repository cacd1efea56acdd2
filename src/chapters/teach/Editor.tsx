import { type ReactNode, useState } from 'react';
import type { Deck, Slide } from '../../decks/deck.ts';
import { edit } from '../../decks/shelf.ts';
import { slideOf } from '../../decks/slides.ts';
import { defaultsOf } from '../../figures/core/values.ts';
import { loadFigure } from '../../figures/registry.ts';
import { quote } from '../../input/numbers.ts';
import { AddSlide } from './AddSlide.tsx';
import { DeckTools } from './DeckTools.tsx';
import { SlideFigure } from './SlideFigure.tsx';
import { SlideWords } from './SlideWords.tsx';
import { Tool } from './Tool.tsx';
import { useAttempt } from './useAttempt.tsx';

export function Editor({ id, json, deck }: { id: string; json: string; deck: Deck }): ReactNode {
  const [attempt, notice] = useAttempt();
  const [picked, pick] = useState(0);
  const [removed, setRemoved] = useState<{ slide: Slide; at: number }[]>([]);
  const last = deck.slides.length - 1;
  const at = Math.min(picked, last);
  const slide = deck.slides[at] as Slide | undefined;

  const change = (how: (deck: Deck) => Partial<Deck>, then?: () => void): Promise<void> =>
    attempt('That change was not made', () => {
      edit(id, (stored) => ({ ...stored, ...how(stored) }));
      then?.();
    });
  const insert = (added: Slide, index: number, then?: () => void): Promise<void> =>
    change(
      ({ slides }) => ({ slides: slides.toSpliced(index, 0, added) }),
      () => {
        pick(index);
        then?.();
      },
    );
  const amend = (part: Partial<Slide>): Promise<void> =>
    change(({ slides }) => ({ slides: slides.with(at, { ...slides[at], ...part }) }));

  function move(to: number): void {
    if (to < 0 || to > last) return;
    change(
      ({ slides }) => ({ slides: slides.with(at, slides[to]).with(to, slides[at]) }),
      () => pick(to),
    );
  }

  const remove = (gone: Slide): Promise<void> =>
    change(
      ({ slides }) => ({ slides: slides.toSpliced(at, 1) }),
      () => setRemoved([{ slide: gone, at }, ...removed]),
    );

  const add = (name: string): Promise<void> =>
    attempt('The figure could not be loaded', async () => {
      const figure = await loadFigure(name);
      await insert(slideOf(figure, defaultsOf(figure)), at + 1);
    });

  return (
    <div className="editor">
      <label className="field deck-title">
        Deck’s title
        <input
          type="text"
          value={deck.title}
          onChange={({ target }) => change(() => ({ title: target.value }))}
        />
      </label>
      <DeckTools source={{ own: id }} empty={!slide} edition={json} />
      <div className="slide-and-list">
        <div>
          <ol className="slides" aria-label="Slides">
            {deck.slides.map(({ title }, i) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a slide is known by its place alone.
              <li key={i}>
                <button type="button" aria-current={i === at} onClick={() => pick(i)}>
                  {title || 'Untitled'}
                </button>
              </li>
            ))}
          </ol>
          <AddSlide add={add} />
          {removed.length > 0 && (
            <Tool
              onClick={() =>
                insert(removed[0].slide, removed[0].at, () => setRemoved(removed.slice(1)))
              }
            >
              Bring back {quote(removed[0].slide.title)}
            </Tool>
          )}
        </div>
        {slide && (
          <div>
            <SlideWords slide={slide} amend={amend} />
            <div className="tools">
              <Tool aria-disabled={at === 0} onClick={() => move(at - 1)}>
                Move up
              </Tool>
              <Tool aria-disabled={at === last} onClick={() => move(at + 1)}>
                Move down
              </Tool>
              <Tool onClick={() => insert(slide, at + 1)}>Duplicate</Tool>
              <Tool onClick={() => remove(slide)}>Remove</Tool>
            </div>
          </div>
        )}
      </div>
      {notice}
      {slide && <SlideFigure key={`${at} ${slide.figure}`} slide={slide} amend={amend} />}
    </div>
  );
}
