import { type ReactNode, useId } from 'react';
import { LIMITS, type Slide } from '../../decks/deck.ts';
import { within } from '../../figures/core/parameters.ts';
import { readNumber } from '../../input/numbers.ts';
import { TextField } from '../../ui/controls/TextField.tsx';

export interface SlideProps {
  slide: Slide;
  amend(part: Partial<Slide>): void;
}

const PASSAGES = [
  ['question', 'Question'],
  ['answer', 'Answer, hidden until you reveal it'],
  ['notes', 'Notes'],
] as const;

export function SlideWords({ slide, amend }: SlideProps): ReactNode {
  const id = useId();

  function time(typed: string): string | undefined {
    try {
      amend({ minutes: within(readNumber(typed), { min: 0, max: LIMITS.minutes }) });
    } catch (error) {
      return (error as Error).message;
    }
  }

  return (
    <div className="slide-words">
      <label className="field">
        Title
        <input
          type="text"
          value={slide.title}
          onChange={({ target }) => amend({ title: target.value })}
        />
      </label>
      <div className="field">
        <label htmlFor={id}>Minutes</label>
        <TextField id={id} label="Minutes" text={String(slide.minutes)} onEnter={time} />
      </div>
      {PASSAGES.map(([key, label]) => (
        <div key={key} className="field long">
          <label htmlFor={id + key}>{label}</label>
          <textarea
            id={id + key}
            rows={2}
            value={slide[key]}
            onChange={({ target }) => amend({ [key]: target.value })}
          />
        </div>
      ))}
    </div>
  );
}
