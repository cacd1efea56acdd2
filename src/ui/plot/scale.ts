import type { Interval } from '../../numerics/interval.ts';

/** From data to per cent of the plot's box. No mark needs the box's size in pixels. */
export interface Scale {
  (value: number): number;
  invert(place: number): number;
  domain: Interval;
}

// Not d3-scale, which brings 6 kB of colour and date interpolation to every embed.
function linear(domain: Interval, atZero: number, atHundred: number): Scale {
  const unit = (atHundred - atZero) / 100;
  const invert = (place: number): number => atZero + place * unit;
  return Object.assign((value: number) => (value - atZero) / unit, { invert, domain });
}

export const across = (domain: Interval): Scale => linear(domain, domain[0], domain[1]);
export const upward = (domain: Interval): Scale => linear(domain, domain[1], domain[0]);

/** A value's place in per cent, to two decimals. */
export const at = (scale: Scale, value: number): string =>
  `${Math.round(100 * scale(value)) / 100}%`;
