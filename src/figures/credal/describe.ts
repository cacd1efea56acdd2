import { percent, roundTo, significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import { OUTCOMES } from './parameters.ts';

export const amount = (payoff: number): string => significant(roundTo(payoff, 0.01), 4);

export function describe({ credalSet, forecast: { chances, breach } }: Result): string {
  const [lower, upper] = [credalSet.lower, credalSet.upper].map(amount);
  const range = lower === upper ? `is ${lower}` : `lies from ${lower} to ${upper}`;
  const verdict = breach
    ? `P is ruled out: it gives ${breach.members.map((i) => OUTCOMES[i]).join(' or ')} ${percent(breach.probability)}, and Π allows ${percent(breach.possibility)}.`
    : `P is allowed, with ${chances.map((chance, i) => `${OUTCOMES[i]} ${percent(chance)}`).join(', ')}.`;
  return `Over the credal set, the expected payoff ${range}. ${verdict}`;
}
