import type { PointerEvent, ReactNode } from 'react';
import { useStore } from 'zustand';
import { hasAnswer } from '../slides.ts';
import { WithFigure } from '../WithFigure.tsx';
import { Bar } from './Bar.tsx';
import { onKey } from './commands.ts';
import { Stage } from './Stage.tsx';
import type { Talk } from './talk.ts';
import './presenter.css';

interface PresenterProps {
  talk: Talk;
  /** The element that holds the presenter. */
  screen: HTMLElement;
  close(): void;
}

/** After a drag or a click, a clicker's arrows must turn the page and not move what was touched. */
function releaseFocus({ target, currentTarget }: PointerEvent<HTMLElement>): void {
  if (!(target as Element).closest('input[type=text], select, textarea, label'))
    currentTarget.focus({ preventScroll: true });
}

export function Presenter({ talk, screen, close }: PresenterProps): ReactNode {
  const { index, answered, notes, blank } = useStore(talk.store);
  const slide = talk.deck.slides[index];
  const hidden = hasAnswer(slide) && !answered.includes(index);
  return (
    <div
      className="presenter-slide"
      tabIndex={-1}
      data-hidden={hidden || undefined}
      data-asks={slide.question ? '' : undefined}
      onKeyDownCapture={(event) => onKey(event, talk, screen)}
      onPointerUp={releaseFocus}
    >
      <div aria-live="polite">
        <h2>{slide.title || `Slide ${index + 1}`}</h2>
        {slide.question && <p className="question">{slide.question}</p>}
      </div>
      <WithFigure key={index} id={slide.figure}>
        {(figure) => <Stage talk={talk} figure={figure} />}
      </WithFigure>
      {hasAnswer(slide) && (
        <div className="answer" aria-live="polite">
          <p>{slide.answer}</p>
          {hidden && (
            <button type="button" onClick={talk.answer}>
              Reveal the answer
            </button>
          )}
        </div>
      )}
      {notes && (
        <p className="notes" role="note">
          {slide.minutes > 0 && <b>{slide.minutes} min. </b>}
          {slide.notes || 'This slide has no notes.'}
        </p>
      )}
      <Bar talk={talk} screen={screen} close={close} />
      {blank && (
        <button
          type="button"
          className="blank"
          aria-label="Show the slide again"
          onClick={() => talk.store.setState({ blank: false })}
        />
      )}
    </div>
  );
}
