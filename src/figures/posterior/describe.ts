import { sum } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import { listed, percent, resolving, significant, stretch } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

const MOST_LISTED = 3;

/** Past e^−9, decimals stop being readable and soon underflow. */
export const consistency = (logC: number): string =>
  logC > -9 || logC === -Infinity ? significant(Math.exp(logC), 2) : `exp(${significant(logC)})`;

function set(pieces: Interval[], show: (x: number) => string): string {
  if (pieces.length <= MOST_LISTED) return listed(pieces.map((piece) => stretch(piece, show)));
  const [first, last] = [pieces[0][0], pieces[pieces.length - 1][1]];
  return `${pieces.length} pieces between ${show(first)} and ${show(last)}`;
}

function modeSentence(
  { modeSet }: Result,
  { domain }: Values,
  show: (x: number) => string,
): string {
  const [from, to] = modeSet[0];
  if (from === domain[0] && to === domain[1]) return 'Every value in the range is fully possible.';
  if (modeSet.length > 1 || from < to) return `The most possible values are ${set(modeSet, show)}.`;
  const edge = domain.includes(from) ? ', on the edge of the range' : '';
  return `The most possible value is ${show(from)}${edge}.`;
}

export function describe(result: Result, values: Values): string {
  const { modeSet, cut, logC, additive } = result;
  if (modeSet.length === 0) {
    return 'Total conflict: the data rule out every value in the range that the prior allows. The consistency c is 0, and there is no posterior.';
  }
  const show = resolving(
    sum(cut, ([from, to]) => to - from) || values.domain[1] - values.domain[0],
  );
  const sentences = [
    modeSentence(result, values, show),
    `The cut at α = ${values.alpha} holds ${set(cut, show)}.`,
    `Prior and evidence have consistency c = ${consistency(logC)}.`,
  ];
  if (values.additive) {
    sentences.push(
      additive
        ? `Additive Bayes gives this cut probability ${percent(additive.probabilityOfCut)}.`
        : 'The product has no area, so additive Bayes has no density.',
    );
  }
  return sentences.join(' ');
}
