import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Term } from '../terms.ts';
import { useScales } from './Plot.tsx';
import { at } from './scale.ts';

export interface RowLabel {
  x: number;
  text: string;
  term?: Term;
}

// In ems: a generous average letter, and the space between two labels.
const LETTER = 0.6;
const GAP = 0.7;

/**
 * Labels above the plot, each as near its x as its neighbours allow. CSS works out the places,
 * so they are right at any width, before any script has run.
 */
export function LabelRow({ labels }: { labels: readonly RowLabel[] }): ReactNode {
  const { x } = useScales();
  const sorted = labels.toSorted((a, b) => a.x - b.x);
  const widths = sorted.map(({ text }) => text.length * LETTER + GAP);
  const total = sum(widths);
  // Where each centre would lie if the labels were packed from the left edge.
  const packed = widths.map((width, i) => sum(widths.slice(0, i)) + width / 2);
  const ems = (length: number): string => `${length.toFixed(2)}em`;

  return sorted.map(({ text, term }, i) => {
    const pushes = sorted.map((other, j) => `${at(x, other.x)} + ${ems(packed[i] - packed[j])}`);
    const rightward = `max(${pushes.slice(0, i + 1).join()})`;
    const leftward = `min(${pushes.slice(i).join()})`;
    const [least, most] = [ems(packed[i] - GAP), `100% - ${ems(total - packed[i] - GAP)}`];
    const place = `clamp(${least}, (${rightward} + ${leftward}) / 2, ${most})`;
    return (
      <text
        key={term ?? text}
        className="label strong"
        data-term={term}
        dy="-1.05em"
        textAnchor="middle"
        style={{ transform: `translateX(${place})` }}
      >
        {text}
      </text>
    );
  });
}
