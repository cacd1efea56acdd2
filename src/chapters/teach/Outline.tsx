import type { ReactNode } from 'react';
import { minutesOf, type Slide } from '../../decks/deck.ts';
import { ask, type Source } from './request.ts';

interface OutlineProps {
  slides: Pick<Slide, 'title' | 'question' | 'minutes'>[];
  source: Source;
}

/** A deck's questions and timings. Each title starts the talk at its slide. */
export function Outline({ slides, source }: OutlineProps): ReactNode {
  const total = minutesOf(slides);
  return (
    <details className="outline">
      <summary>
        {slides.length} {slides.length === 1 ? 'slide' : 'slides'}
        {total > 0 && `, ${total} minutes`}
      </summary>
      <ol>
        {slides.map(({ title, question, minutes }, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: this list never changes.
          <li key={i}>
            <button
              type="button"
              onClick={() => ask({ ...source, show: 'slides', slide: `${i + 1}` })}
            >
              {title || 'Untitled'}
            </button>
            {minutes > 0 && <small> {minutes} min</small>}
            <p>{question}</p>
          </li>
        ))}
      </ol>
    </details>
  );
}
