import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import { PlayButton } from '../../ui/controls/PlayButton.tsx';
import { tidy } from '../../ui/format.ts';
import type { ViewProps } from '../core/declaration.ts';
import { Curves } from './Curves.tsx';
import type { Result } from './compute.ts';
import { Plane } from './Plane.tsx';
import { STRENGTHS, type Values } from './parameters.ts';

const ALONG_RAY = { 'Both weaker': 0.8, 'Both stronger': 1.25 };

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { values, result, set } = props;
  const [beta, w] = result.strengths;
  function scale(wanted: number): void {
    const [least, most] = [STRENGTHS[0] / Math.min(beta, w), STRENGTHS[1] / Math.max(beta, w)];
    const factor = clamp(wanted, least, most);
    set({ beta: tidy(factor * beta, 6), w: tidy(factor * w, 6), climb: 0 });
  }
  return (
    <>
      <div className="panels">
        <Plane {...props} />
        <Curves {...props} />
      </div>
      <div className="picture-buttons">
        {Object.entries(ALONG_RAY).map(([words, factor]) => (
          <button key={words} type="button" className="chip" onClick={() => scale(factor)}>
            {words}
          </button>
        ))}
        <PlayButton
          value={values.climb}
          range={[0, 1]}
          step={0.01}
          seconds={3}
          onChange={(climb) => set({ climb })}
        />
      </div>
    </>
  );
}
