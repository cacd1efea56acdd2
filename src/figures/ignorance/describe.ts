import type { Verdict } from '../../possibility/events.ts';
import { fixed, significant } from '../../ui/format.ts';
import { equals, necessityEquals } from '../shared/degrees.ts';
import type { Result } from './compute.ts';

export const pounds = (price: number): string => `£${fixed(price, 2)}`;

/** Whether the ticket is worth its price, in a word or two. The thresholds are our own. */
export function answer({ possibility, outside }: Verdict): string {
  const against = outside?.[1] ?? 0;
  const doubt = Math.min(possibility, against);
  const word = possibility > against ? 'yes' : 'no';
  if (doubt === 0) return `certainly ${word}`;
  if (doubt < 0.05) return `almost certainly ${word}`;
  return doubt < 0.9 ? `leaning to ${word}` : 'no telling';
}

export function describe({ fair, unknown }: Result, { price }: { price: number }): string {
  const { probabilityOfHeads: chance, verdict } = unknown;
  const single =
    chance === 0.5
      ? '½ for both coins'
      : `½ for one coin and ${significant(chance, 2)} for the other`;
  return `A single probability of heads says ${single}. Is a ticket worth ${pounds(price)}? On the fair coin, ${answer(fair.verdict)}. On the unknown coin, ${answer(verdict)}, with necessity ${necessityEquals(verdict)} and possibility ${equals(verdict.possibility)}.`;
}
