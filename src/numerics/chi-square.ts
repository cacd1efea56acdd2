import { normalCdf } from './normal.ts';

/** The chance that a χ² variable exceeds x, for a small whole number of degrees of freedom. */
export function chiSquareTail(x: number, degrees: number): number {
  if (x === Infinity) return 0;
  const odd = degrees % 2;
  let tail = odd && 2 * normalCdf(-Math.sqrt(x));
  // Two more degrees add (x/2)^(k/2) e^(−x/2) / Γ(k/2 + 1) to the tail for k.
  let term = Math.exp(-x / 2) * (odd ? Math.sqrt((2 * x) / Math.PI) : 1);
  for (let k = odd; k < degrees; k += 2) {
    tail += term;
    term *= x / (k + 2);
  }
  return Math.min(1, tail);
}
