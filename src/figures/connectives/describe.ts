import { significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

function verdict({ coherent }: Result, { and, or, mirror }: Values): string {
  if (!coherent) return 'A certainty must get 1, so these rules do not fit together.';
  if (or === 'sum' ? and === 'minimum' : mirror)
    return 'These rules fit together only at special values such as these.';
  if (or === 'sum') return 'This is probability.';
  return `This is possibility, with the ${and} for “and”.`;
}

export function describe(result: Result, values: Values): string {
  const [late, onTime, either] = [...result.second, result.total].map((x) => significant(x));
  return `“Late” gets ${late} and “on time” gets ${onTime}, so “late or on time” gets ${either}. ${verdict(result, values)}`;
}
