import { significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';

export function describe({ kl, regime }: Result): string {
  const zellner = `Zellner’s books report a loss of ${significant(kl)} nats.`;
  return {
    conservation: 'The candidate is the posterior, and both sets of books balance.',
    loss: `${zellner} Point by point it is a loss too: the candidate is vaguer everywhere.`,
    creation: `${zellner} Point by point nothing is lost: the candidate is sharper, and only creates.`,
    mixed: `${zellner} Point by point the candidate loses at some θ and creates at others.`,
  }[regime];
}
