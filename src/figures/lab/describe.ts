import { significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';
import { pieces, showFor } from './wording.ts';

function consistency(logC: number): string {
  if (logC === 0) return '';
  const c = logC < -20 ? `exp(${significant(logC)})` : significant(Math.exp(logC));
  return `The prior’s consistency with the evidence is c = ${c}.`;
}

export function describe({ fault, findings }: Result, { alpha }: Values): string {
  if (fault)
    return `${fault.message}${findings ? ' The last plot that worked is still shown.' : ''}`;
  if (!findings)
    return 'Total conflict: the prior rules out every value at which the loss is finite.';
  const { unknowns, exact, blurred, logC } = findings;
  const about = exact ? '' : 'about ';
  return [
    ...unknowns.map((unknown) => {
      const show = showFor(unknown);
      const [modes, cut] = [unknown.modeSet, unknown.cut].map((set) => pieces(set, show));
      const edge = unknown.atEdge ? ', which reaches the end of its range' : '';
      return `The most possible ${unknown.name} is ${about}${modes}, and its ${alpha}-cut is ${about}${cut}${edge}.`;
    }),
    consistency(logC),
    blurred && 'The weighted loss is so large that round-off blurs the cut. Lower w.',
  ]
    .filter(Boolean)
    .join(' ');
}
