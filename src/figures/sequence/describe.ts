import { significant } from '../../ui/format.ts';
import { alike, lastOf, type Result } from './compute.ts';
import { sourceOf, type Values } from './parameters.ts';

export const showHeight = (height: number | null): string =>
  height === null ? '?' : significant(height, 2);

export const triple = (heights: readonly (number | null)[]): string =>
  `(${heights.map(showHeight).join(',\u00a0')})`;

function comparison(
  { beliefs, reversed, undone }: Result,
  { forget, order, seen }: Values,
): string {
  const letter = forget.toUpperCase();
  if (undone) {
    const { divided, neverHeard } = undone;
    if (divided.includes(null)) return `Division cannot bring back what ${letter} ruled out.`;
    return alike(divided, neverHeard)
      ? `Dividing by ${letter} gives ${triple(divided)}, as if that report had never come.`
      : `Dividing by ${letter} gives ${triple(divided)}, but without that report it would be ${triple(neverHeard)}.`;
  }
  if (forget !== 'none') return `${letter} has not been heard, so there is nothing to divide out.`;
  if (reversed) {
    return alike(reversed, lastOf(beliefs))
      ? 'The reverse order gives the same.'
      : `The reverse order gives ${triple(reversed)}.`;
  }
  if (order.indexOf(order[seen - 1]) >= seen - 1) return '';
  return alike(beliefs[seen - 1], beliefs[seen])
    ? 'The repeat changed nothing.'
    : `The repeat moved it from ${triple(beliefs[seen - 1])}.`;
}

export function describe(result: Result, values: Values): string {
  const belief = lastOf(result.beliefs);
  if (values.seen === 0)
    return `Nothing is heard yet, so the belief is the prior, ${triple(belief)}.`;
  if (!belief.some(Boolean)) {
    return 'Total conflict: between them, the prior and the reports rule out all three candidates.';
  }
  const heard = values.order.slice(0, values.seen).map((entry) => sourceOf(entry).letter);
  return `After ${heard.join(' then ')} the belief is ${triple(belief)}. ${comparison(result, values)}`.trim();
}
