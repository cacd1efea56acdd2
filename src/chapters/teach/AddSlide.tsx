import { type ReactNode, useState } from 'react';
import { CHAPTERS } from '../pages.ts';
import { Tool } from './Tool.tsx';

export function AddSlide({ add }: { add(figure: string): void }): ReactNode {
  const [figure, setFigure] = useState(CHAPTERS[0].figures[0]);
  return (
    <div className="tools">
      <select
        aria-label="Figure to add"
        value={figure}
        onChange={({ target }) => setFigure(target.value)}
      >
        {CHAPTERS.map(({ name, figures }) => (
          <optgroup key={name} label={name}>
            {figures.map((id) => (
              <option key={id}>{id}</option>
            ))}
          </optgroup>
        ))}
      </select>
      <Tool onClick={() => add(figure)}>Add slide</Tool>
    </div>
  );
}
