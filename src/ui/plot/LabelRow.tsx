import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Term } from '../terms.ts';
import { type Scales, useScales } from './Plot.tsx';
import { type Measured, type Pixels, usePixels } from './usePixels.ts';

export interface RowLabel {
  x: number;
  text: string;
  term?: Term;
}

// In ems: a generous average letter, and the space between two labels.
const LETTER = 0.6;
const GAP = 0.7;

interface Arithmetic<Length> {
  of(perCent: number, ems: number): Length;
  max(...lengths: Length[]): Length;
  min(...lengths: Length[]): Length;
  mean(a: Length, b: Length): Length;
}

const IN_CSS: Arithmetic<string> = {
  of: (perCent, ems) => `${perCent.toFixed(2)}% + ${ems.toFixed(2)}em`,
  max: (...lengths) => `max(${lengths})`,
  min: (...lengths) => `min(${lengths})`,
  mean: (a, b) => `(${a} + ${b}) / 2`,
};

const inPixels = ({ width, em }: Pixels): Arithmetic<number> => ({
  of: (perCent, ems) => (perCent * width) / 100 + ems * em,
  max: Math.max,
  min: Math.min,
  mean: (a, b) => (a + b) / 2,
});

function centresOf<Length>(
  wanted: number[],
  widths: number[],
  { of, max, min, mean }: Arithmetic<Length>,
): Length[] {
  const total = sum(widths);
  // Where each centre would lie if the labels were packed from the left edge.
  const packed = widths.map((width, i) => sum(widths.slice(0, i)) + width / 2);
  return packed.map((own, i) => {
    const pushes = wanted.map((place, j) => of(place, own - packed[j]));
    const pushed = mean(max(...pushes.slice(0, i + 1)), min(...pushes.slice(i)));
    return max(of(0, own - GAP), min(pushed, of(100, own + GAP - total)));
  });
}

/**
 * Labels above the plot, each as near its x as its neighbours allow. At rest CSS works out the
 * places, so they are right at any width, in print and before any script has run. A drag works in
 * pixels, as so long a calculation is slow to parse.
 */
export function labelRow(
  { x }: Scales,
  labels: readonly RowLabel[],
  { ref, pixels }: Measured,
): ReactNode {
  const sorted = labels.toSorted((a, b) => a.x - b.x);
  const wanted = sorted.map((label) => x(label.x));
  const widths = sorted.map(({ text }) => text.length * LETTER + GAP);
  const held = pixels && centresOf(wanted, widths, inPixels(pixels));
  const loose = pixels ? undefined : centresOf(wanted, widths, IN_CSS);

  return sorted.map(({ text, term }, i) => (
    // A label whose group moves is not set again.
    <g key={term ?? text} transform={held && `translate(${Math.round(held[i])})`}>
      <text
        ref={i === 0 ? ref : undefined}
        className="label strong"
        data-term={term}
        dy="-1.05em"
        textAnchor="middle"
        style={loose && { transform: `translateX(${loose[i]})` }}
      >
        {text}
      </text>
    </g>
  ));
}

export const LabelRow = ({ labels }: { labels: readonly RowLabel[] }): ReactNode =>
  labelRow(useScales(), labels, usePixels());
