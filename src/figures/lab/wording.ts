import { clamp, type Interval } from '../../numerics/interval.ts';
import { listed, significant, stretch } from '../../ui/format.ts';
import type { Unknown } from './findings.ts';

const MOST_PIECES = 4;

/** Shows a value of an unknown with enough digits to tell the ends of its cut apart. */
export function showFor({ cut, range }: Unknown, digits = 3): (x: number) => string {
  const [from, to] = cut.length > 0 ? [cut[0][0], cut[cut.length - 1][1]] : range;
  const unit = Math.floor(Math.log10(to - from || range[1] - range[0])) - digits + 1;
  return (x) =>
    Math.abs(x) < 10 ** unit / 2
      ? '0'
      : significant(x, clamp(Math.floor(Math.log10(Math.abs(x))) - unit + 1, 1, 15));
}

export function pieces(set: readonly Interval[], show: (x: number) => string): string {
  const words = set.slice(0, MOST_PIECES).map((piece) => stretch(piece, show));
  if (set.length > MOST_PIECES) words.push(`${set.length - MOST_PIECES} more pieces`);
  return listed(words) || 'empty';
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
