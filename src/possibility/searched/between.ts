// Information between samples. Its square root is taken as straight, which is exact for a Gaussian.

export const mix = (from: number, to: number, share: number): number =>
  share === 0 ? from : from + share * (to - from);

export const informationBetween = (from: number, to: number, share: number): number =>
  mix(Math.sqrt(from), Math.sqrt(to), share) ** 2;

/** How far along, from one sample to the next, the information equals `depth`. */
export const shareAt = (depth: number, from: number, to: number): number =>
  (Math.sqrt(depth) - Math.sqrt(from)) / (Math.sqrt(to) - Math.sqrt(from)) || 0;
