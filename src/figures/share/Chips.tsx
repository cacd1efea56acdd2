import type { ReactNode } from 'react';

interface ChipsProps {
  legend: string;
  names: string[];
  current: string;
  onChoose(name: string): void;
  children?: ReactNode;
}

/** One choice among a few. */
export const Chips = ({ legend, names, current, onChoose, children }: ChipsProps): ReactNode => (
  <fieldset>
    <legend>{legend}</legend>
    <div className="chips">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          className="chip"
          aria-pressed={name === current}
          onClick={() => onChoose(name)}
        >
          {name}
        </button>
      ))}
    </div>
    {children}
  </fieldset>
);
