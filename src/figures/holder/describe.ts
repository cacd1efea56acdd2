import { significant } from '../../ui/format.ts';
import { decimals } from '../shared/decimals.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function describe({ exponent, mean, landmarks, entropy }: Result, values: Values): string {
  const alpha = significant(exponent, 4);
  const where =
    values.by === 'exponent'
      ? `At exponent ${alpha},`
      : `Confidence ${values.confidence} gives exponent ${alpha}, and`;
  const [least, most] = [landmarks.minimum, landmarks.maximum].map((x) => significant(x));
  return entropy === null
    ? `${where} the mean is ${decimals(mean)}, on its way from the minimum ${least} to the maximum ${most}.`
    : `${where} the mean length of a cut is ${decimals(mean)}. The entropy, which is the log of the mean at exponent 0, is ${significant(entropy)}.`;
}
