import { type ReactNode, useEffect, useState } from 'react';

// Milliseconds of calm before a screen reader is told, so that a drag is not read out step by step.
const PAUSE = 350;

/** What the figure shows, in words. It is announced when it changes. */
export function Sentence({ text }: { text: string }): ReactNode {
  const [spoken, setSpoken] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSpoken, PAUSE, text);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <div className="sentence">
      <p aria-hidden="true">{text.replace(/ ([=×]) /g, '\u00a0$1\u00a0')}</p>
      <p className="unseen" role="status" aria-live="polite">
        {spoken}
      </p>
    </div>
  );
}
