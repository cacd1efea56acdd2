import { percent, significant } from '../../ui/format.ts';
import type { OfObservation, OfTheta, Result } from './compute.ts';
import type { Values } from './parameters.ts';

const count = (n: number): string => significant(n, 6);

const ofTheta = ({ runs, raw, validified, exactRawCoverage }: OfTheta, { alpha }: Values): string =>
  `In ${count(runs)} repeats the raw cut held θ ${percent(raw.coverage)} of the time (in the long run, ${percent(exactRawCoverage)}). The validified cut promises at least ${percent(1 - alpha)} in the long run, and gave ${percent(validified.coverage)}.`;

function ofObservation(
  { calibration, margin, fresh }: OfObservation,
  { target, held }: Values,
): string {
  const { w, coverage } = calibration;
  const choice =
    w === null
      ? `No w reaches ${percent(target)}: the best holds ${percent(coverage)} of the held-out rows.`
      : `The held-out rows choose w = ${significant(w, 2)}.`;
  const tooFew =
    margin === Infinity ? ` With ${held} held out, the conformal band must be infinite.` : '';
  if (!fresh) return `${choice}${tooFew} Now testing on fresh rows…`;

  const { studies, calibrated, cutCoverage, conformalCoverage } = fresh;
  const among = calibrated < studies ? ` in the ${count(calibrated)} that found a w` : '';
  const cut =
    cutCoverage === null ? 'none found a w' : `the cut’s band ${percent(cutCoverage)}${among}`;
  return `${choice}${tooFew} In ${count(studies)} such studies the conformal band held ${percent(conformalCoverage)} of fresh rows, and ${cut}.`;
}

export const describe = (result: Result, values: Values): string =>
  result.covered === 'theta' ? ofTheta(result, values) : ofObservation(result, values);
