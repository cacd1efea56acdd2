import { significant } from '../../ui/format.ts';
import type { Stop } from '../shared/routes.tsx';
import { alike, type Result, type Route } from './compute.ts';
import type { Values } from './parameters.ts';

function along({ heard, beliefs, unlifted }: Route, { rule }: Values): Stop[] {
  return heard.map((key, i) => {
    const stop = {
      column: i + 1,
      heights: beliefs[i + 1],
      verb: rule === 'product' ? '×' : 'min',
      step: key.toUpperCase(),
    };
    if (alike(unlifted[i], beliefs[i + 1])) return stop;
    const aside = rule === 'lifted' ? 'lift' : `÷ ${significant(Math.max(...unlifted[i]), 2)}`;
    return { ...stop, aside, unlifted: unlifted[i] };
  });
}

/** The two routes, with the shorter drawn out so that they end in one column. */
export function stopsOf(result: Result, values: Values): { upper: Stop[]; lower: Stop[] } {
  const upper = along(result, values);
  if (result.undone) {
    const { divided } = result.undone;
    upper.push({
      column: upper.length + 1,
      heights: divided,
      step: `÷ ${values.forget.toUpperCase()}`,
    });
  }
  const lower = along(result.rival, values);
  const last = lower.pop() ?? { heights: values.prior, step: 'no report' };
  return { upper, lower: [...lower, { ...last, column: upper.length }] };
}
