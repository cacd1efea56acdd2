import { AXIOMS, type Axiom, bothWays } from '../../possibility/axioms.ts';
import { listed, significant } from '../../ui/format.ts';
import { type Result, TRIALS } from './compute.ts';
import type { Values } from './parameters.ts';

export const codeOf = (axiom: Axiom): string => `A2.${AXIOMS.indexOf(axiom) + 1}`;

export const brokenOf = ({ lamps }: Result): string =>
  listed(lamps.filter(({ lit }) => !lit).map(({ axiom }) => codeOf(axiom)));

function evidenceOf({ sides, holds, gap, trial }: Result, { axiom, reading }: Values): string {
  if (axiom !== 'monotone')
    return holds
      ? 'the two routes end alike'
      : `the two routes end up to ${significant(gap, 2)} apart`;
  const odds = reading === 'repaired';
  if (odds && trial.event.every(Boolean)) return 'A has no rival, so nothing is asked';
  const [before, after] = sides
    .map((side) => bothWays(side, trial.event))
    .map(([inside, outside]) => significant(odds ? inside / outside : inside));
  const change = before === after ? `stays at ${before}` : `goes from ${before} to ${after}`;
  return `${odds ? 'Π(A) / Π(not A)' : 'Π(A)'} ${change}`;
}

export function describe(result: Result, values: Values): string {
  const broken = brokenOf(result);
  const overall = broken
    ? `This rule breaks ${broken}.`
    : `A search of ${TRIALS.length} cases finds no axiom broken.`;
  return `${overall} In this case ${codeOf(values.axiom)} ${result.holds ? 'holds' : 'fails'}: ${evidenceOf(result, values)}.`;
}
