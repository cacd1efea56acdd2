import { format as parseFormat } from 'd3-format';
import { clamp, type Interval } from '../numerics/interval.ts';

const formats: Record<string, (x: number) => string> = {};

/** Parsing a specifier costs more than using it, and a figure formats dozens of numbers a frame. */
function format(specifier: string): (x: number) => string {
  formats[specifier] ??= parseFormat(specifier);
  return formats[specifier];
}

const superscript = (power: number): string =>
  String(power).replace(/./g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)] ?? '⁻');

export const tenTo = (power: number): string => `10${superscript(power)}`;

/** To so many significant digits, with a true minus sign and no trailing zeros. */
export function significant(x: number, digits = 3): string {
  if (!Number.isFinite(x)) return x < 0 ? '−∞' : '∞';
  if (x === 0 || (Math.abs(x) >= 1e-4 && Math.abs(x) < 1e7)) return format(`,.${digits}~r`)(x);
  const [mantissa, power] = format(`.${digits - 1}~e`)(x).split('e');
  return `${mantissa} × ${tenTo(Number(power))}`;
}

export const fixed = (x: number, decimals: number): string => format(`.${decimals}f`)(x);

export const percent = (share: number): string => {
  // Rounding must not claim "all" or "none".
  if (share > 0.999 && share < 1) return 'over 99.9%';
  return share < 0.001 && share > 0 ? 'under 0.1%' : format('.1~%')(share);
};

/** Formats positions with enough decimals to tell apart the ends of a stretch of this width. */
export const resolving = (width: number): ((x: number) => string) =>
  format(`.${clamp(2 - Math.floor(Math.log10(width)), 2, 12)}~f`);

export const stretch = ([from, to]: Interval, show: (x: number) => string): string =>
  show(from) === show(to) ? show(from) : `${show(from)} to ${show(to)}`;

export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** Without the stray digits that binary arithmetic leaves, such as 0.30000000000000004. */
export const tidy = (x: number, digits = 12): number => Number(x.toPrecision(digits)) + 0;

export const roundTo = (x: number, step: number): number => tidy(Math.round(x / step) * step);
