import { BadPart } from './statement.ts';

export function unbounded(part: 'loss' | 'prior'): BadPart {
  const trouble = part === 'loss' ? 'The loss falls' : 'The prior’s possibility rises';
  return new BadPart(part, `${trouble} without end. Check its sign, or give a range.`);
}

/** Where a formula is undefined, the unknowns are impossible. */
export function admitted(value: number, part: 'loss' | 'prior'): number {
  if (value === -Infinity) throw unbounded(part);
  return Number.isNaN(value) ? Infinity : value;
}
