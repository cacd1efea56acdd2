import { max, ticks as roundTicks } from 'd3-array';
import type { Interval } from '../../../numerics/interval.ts';
import { significant, tenTo, tidy } from '../../../ui/format.ts';

const LONGEST_TITLE = 24;
// Beyond this, or within its inverse, a tick's step overflows.
const EXTREME = 1e305;

/** Short ticks for numbers of any size: a shared offset or power of ten moves into the title. */
export function axisOf(domain: Interval, name: string, count = 3) {
  const ticks = roundTicks(...domain, count);
  const step = ticks[1] - ticks[0] || domain[1] - domain[0];
  const offset = Math.abs(ticks[0]) > 1000 * step ? ticks[0] : 0;
  const largest = max(ticks, (tick) => Math.abs(tick - offset)) || 1;
  const power = largest >= 1e4 || step < 0.01 ? Math.floor(Math.log10(tidy(largest, 3))) : 0;
  const title = [
    name.length > LONGEST_TITLE ? `${name.slice(0, LONGEST_TITLE)}…` : name,
    offset ? ` ${offset > 0 ? '−' : '+'} ${significant(Math.abs(offset), 15)}` : '',
    power ? `, in ${tenTo(power)}` : '',
  ].join('');
  return { ticks, title, format: (tick: number) => significant((tick - offset) / 10 ** power, 4) };
}

/** With a margin, and never of no width. */
export function padded([from, to]: Interval, share = 0.06): Interval {
  const margin = Math.max(share * to - share * from, 1e-12 * Math.abs(to)) || 1;
  const safe = Math.max(margin, 1 / EXTREME);
  return [Math.max(from - safe, -EXTREME), Math.min(to + safe, EXTREME)];
}
