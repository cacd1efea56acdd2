import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { clamp } from '../../numerics/interval.ts';
import { tidy } from '../format.ts';

export interface Travel {
  min: number;
  max: number;
  /** For an even scale. */
  step?: number;
  /** For a logarithmic one, its lowest positive stop. A `min` of 0 is one stop further left. */
  logFrom?: number;
}

// At two significant digits, these stops are all distinct.
const STOPS_A_DECADE = 20;

function stopsOf({ min, max, step, logFrom }: Travel) {
  if (!logFrom) return { min, max, step, stopOf: Number, valueAt: Number };
  const stopOf = (value: number): number =>
    value < logFrom ? -1 : Math.round(STOPS_A_DECADE * Math.log10(value / logFrom));
  const valueAt = (stop: number): number =>
    stop < 0 ? min : Math.min(max, tidy(logFrom * 10 ** (stop / STOPS_A_DECADE), 2));
  return { min: stopOf(min), max: stopOf(max), step: 1, stopOf, valueAt };
}

interface SliderProps {
  id: string;
  value: number;
  unit?: string;
  travel: Travel;
  onChange(value: number): void;
  /** Moves the thumb between renders. Returns the undo. */
  follow?(move: (value: number) => void): () => void;
}

/** The input is uncontrolled, so that its thumb can move without a render. */
export function Slider({ id, value, unit, travel, onChange, follow }: SliderProps): ReactNode {
  const { min, max, step, stopOf, valueAt } = stopsOf(travel);
  const stopFor = (to: number): number => clamp(stopOf(to), min, max);
  const input = useRef<HTMLInputElement>(null);
  const move = useEffectEvent((to: number): void => {
    const stop = stopFor(to);
    if (input.current && input.current.valueAsNumber !== stop) input.current.valueAsNumber = stop;
  });
  // React rewrites an input's name, type and value after each event that reaches it.
  const slide = useEffectEvent((event: Event): void => {
    event.stopPropagation();
    onChange(valueAt((event.target as HTMLInputElement).valueAsNumber));
  });
  useLayoutEffect(() => {
    const element = input.current;
    element?.addEventListener('input', slide);
    return () => element?.removeEventListener('input', slide);
  }, []);
  useLayoutEffect(() => move(value));
  useLayoutEffect(() => follow?.(move), [follow]);
  return (
    <span className="slider">
      <input
        type="range"
        ref={input}
        id={id}
        min={min}
        max={max}
        step={step}
        defaultValue={stopFor(value)}
        aria-valuetext={unit ? `${value} ${unit}` : String(value)}
      />
    </span>
  );
}
