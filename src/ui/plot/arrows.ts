import type { KeyboardEvent } from 'react';

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  End: Infinity,
  Home: -Infinity,
};

/** A listener that turns a slider's keys into steps. `sideways` is for the left and right keys. */
export const onArrows =
  (move: (steps: number, sideways: boolean) => void) =>
  (event: KeyboardEvent): void => {
    const steps = STEPS[event.key];
    if (!steps || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(steps * (event.shiftKey ? 10 : 1), /Left|Right/.test(event.key));
  };
