import { fixed } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export const shareOf = (held: number): string =>
  held > 0.99 ? 'nearly all' : `about ${fixed(100 * held, 0)}%`;

export function describe({ ukf, espf, escaped }: Result, { bend }: Values): string {
  const count = espf.moved.length;
  if (bend === 0)
    return `With no bend the image is an ellipse. The 5 sigma points and the ${count} support points both recover it exactly.`;
  const held = escaped.length === 0 ? 'all' : shareOf(espf.held);
  return `The least ellipse round the ${count} support points holds ${held} of the true image. The UKF’s ellipse, which is a spread and not a bound, covers ${shareOf(ukf.held)}.`;
}
