import { createContext, type ReactNode } from 'react';
import type { Scale } from './scale.ts';

/** A plot's marks as they once stood, in per cent of the axes that it had then. */
interface Outline {
  domains: number[];
  lines: string;
  dots: string;
}

/** From a plot's id to its outline. */
export type Ghost = Record<string, Outline>;

export const GhostContext = createContext<Ghost | null>(null);

/** Draws an outline against today's axes, which may have moved since it was traced. */
export function GhostMarks({ outline, x, y }: { outline: Outline; x: Scale; y: Scale }): ReactNode {
  const [left, right, bottom, top] = outline.domains;
  const [width, height] = [x(right) - x(left), y(bottom) - y(top)];
  const transform = `matrix(${width / 100} 0 0 ${height / 100} ${x(left)} ${y(top)})`;
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it lies inside the plot's labelled image.
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="ghost">
      <g>
        <path d={outline.lines} transform={transform} />
        <path d={outline.dots} transform={transform} className="specks" />
      </g>
    </svg>
  );
}
