import { significant } from '../../ui/format.ts';
import { ODDS, type Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function describe(
  { oldMass, newWidth, fragility }: Result,
  { size, width }: Values,
): string {
  const slope = `the fragility is ${significant(fragility)}`;
  if (size === 0)
    return `With no new region the model stands as it was. Its width is ${width}, and ${slope}.`;
  return [
    `The new region takes the width from ${width} to ${significant(newWidth)}, and ${slope}.`,
    `The old space keeps probability ${significant(oldMass)}, still in the odds ${ODDS.join('\u00a0:\u00a0')}.`,
  ].join(' ');
}
