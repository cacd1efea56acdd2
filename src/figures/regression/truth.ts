/** B, App. B: y = slope × x + bend × x², plus normal noise. The paper writes β, γ and σ. */
export interface Truth {
  slope: number;
  bend: number;
  noise: number;
}

export const curveAt = ({ slope, bend }: Truth, x: number): number => slope * x + bend * x * x;

export const observe = (truth: Truth, x: number, draw: () => number): number =>
  curveAt(truth, x) + truth.noise * draw();
