import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { type Deck, minutesOf, type State } from '../../decks/deck.ts';
import { instanceAt } from '../../decks/slides.ts';
import { WithFigure } from '../../decks/WithFigure.tsx';
import type { Figure } from '../../figures/core/declaration.ts';
import { Picture, Summary } from '../../figures/core/Picture.tsx';
import { Tool } from './Tool.tsx';
import './worksheet.css';

function Still({
  figure,
  state,
  told,
}: {
  figure: Figure;
  state: State;
  told: boolean;
}): ReactNode {
  const [instance] = useState(() => instanceAt(figure, state));
  useEffect(() => {
    instance.resume();
    return instance.close;
  }, [instance]);
  return (
    <fieldset className={`figure ${figure.id}-figure`} aria-label={figure.title} disabled>
      {instance.store.getState().problems.map(({ name, reason }) => (
        <p key={name} className="notice" role="alert">
          Ignored <b>{name}</b>: {reason}.
        </p>
      ))}
      <Picture instance={instance} />
      {told && <Summary instance={instance} />}
    </fieldset>
  );
}

interface WorksheetProps {
  deck: Deck;
  /** The lecturer's sheet, with answers, timings and notes. */
  answers: boolean;
  close(): void;
}

/** A deck on paper. It stands in for the page, which its styles hide. */
export function Worksheet({ deck: { title, slides }, answers, close }: WorksheetProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const [opener] = useState(document.activeElement as HTMLElement);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo({ top: 0, behavior: 'instant' });
  }, []);
  useEffect(() => () => opener.focus(), [opener]);

  return createPortal(
    <main className="worksheet">
      <div className="desk tools">
        <Tool first onClick={() => print()}>
          Print
        </Tool>
        <Tool onClick={close}>Close</Tool>
      </div>
      <p className="kicker">{answers ? 'Answers and notes' : 'Worksheet'}</p>
      <h1 ref={heading} tabIndex={-1}>
        {title || 'Untitled'}
      </h1>
      {!answers && (
        <p>Write down each answer, with a reason, before it is revealed. Sketch on the pictures.</p>
      )}
      {slides.map((slide, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: this list never changes.
        <section key={`${i} ${answers}`}>
          <h2>
            {i + 1}. {slide.title}
            {answers && slide.minutes > 0 && (
              <small>
                {' '}
                minutes {minutesOf(slides.slice(0, i))}–{minutesOf(slides.slice(0, i + 1))}
              </small>
            )}
          </h2>
          <p>{slide.question}</p>
          <WithFigure id={slide.figure}>
            {(figure) => (
              <Still
                figure={figure}
                state={(answers && slide.revealed) || slide.values}
                told={answers}
              />
            )}
          </WithFigure>
          {!answers && slide.question && <div className="lines" />}
          {answers && slide.answer && (
            <p>
              <strong>Answer.</strong> {slide.answer}
            </p>
          )}
          {answers && slide.notes && (
            <p className="aside">
              <strong>Notes.</strong> {slide.notes}
            </p>
          )}
        </section>
      ))}
    </main>,
    document.body,
  );
}
