import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Deck } from '../../decks/deck.ts';
import { openPresenter } from '../../decks/presenter/open.tsx';
import { DeckTools } from './DeckTools.tsx';
import { Outline } from './Outline.tsx';
import { ask, deckFrom, linkTo, note, type Source, useRequest } from './request.ts';
import { Worksheet } from './Worksheet.tsx';

interface PresentingProps {
  deck: Deck;
  source: Source;
  slide?: string;
  close(): void;
}

function Presenting({ deck, source, slide, close }: PresentingProps): ReactNode {
  const open = useEffectEvent((first = '') =>
    openPresenter({
      deck,
      linkTo,
      start: (Number.parseInt(first, 10) || 1) - 1,
      onTurn: (index) => note({ ...source, show: 'slides', slide: String(index + 1) }),
      onClose: close,
    }),
  );
  useEffect(() => open(slide), [slide]);
  return null;
}

function Opened({ source, show, slide }: { source: Source; show?: string; slide?: string }) {
  const [{ deck, problem }, setFound] = useState<{ deck?: Deck; problem?: string }>({});
  const find = useEffectEvent(() => deckFrom(source));
  useEffect(() => {
    find().then(
      (found) => setFound({ deck: found }),
      (error) => setFound({ problem: error.message }),
    );
  }, []);

  if (problem)
    return (
      <p className="notice" role="alert">
        This link could not be opened: {problem}. Your own decks are as they were.
      </p>
    );
  if (!deck) return null;
  const close = (): void => ask(source.deck ? source : { show: 'page' });
  return (
    <>
      {source.deck && (
        <section className="desk plan shared">
          <p className="kicker">A deck from a link</p>
          <h2>{deck.title || 'Untitled'}</h2>
          <DeckTools source={source} empty={deck.slides.length === 0} />
          <Outline slides={deck.slides} source={source} />
        </section>
      )}
      {show === 'slides' && deck.slides.length > 0 && (
        <Presenting deck={deck} source={source} slide={slide} close={close} />
      )}
      {(show === 'worksheet' || show === 'answers') && (
        <Worksheet deck={deck} answers={show === 'answers'} close={close} />
      )}
    </>
  );
}

/** Whatever the address asks for: a shared deck, a talk or a sheet to print. */
export function Requested(): ReactNode {
  const { plan, deck, own, show, slide } = useRequest();
  const id = plan ?? deck ?? own;
  return (
    id !== undefined && <Opened key={id} source={{ plan, deck, own }} show={show} slide={slide} />
  );
}
