import { significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';

const upTo = (nats: number): string =>
  nats === Infinity ? 'without limit' : `up to ${significant(nats)} nats`;

export function describe({ regime, dMaxGToPosterior, dMaxPosteriorToG }: Result): string {
  const [lost, created] = [upTo(dMaxGToPosterior), upTo(dMaxPosteriorToG)];
  return {
    conservation:
      'Conservation: g is the posterior. Nothing is lost and nothing is created, anywhere.',
    loss: `Loss only: g never dips below the posterior. It loses information, ${lost}, and creates none.`,
    creation: `Creation only: g never rises above the posterior. It creates information, ${created}, and loses none.`,
    mixed: `Mixed: g loses information where it lies above the posterior, ${lost}, and creates it where it lies below, ${created}.`,
  }[regime];
}
