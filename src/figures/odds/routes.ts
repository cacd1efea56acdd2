import { range } from 'd3-array';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { phiOf, type Result } from './compute.ts';
import type { Values } from './parameters.ts';

export const DIFFERENCES: Interval = [-1, 3];

/** A lemma about Φ, laid out in the plane of loss difference and log-odds. */
export interface Routes {
  /** The rule's whole curve from each starting odds that the lemma uses. */
  guides: Point[][];
  /** The route in two legs. */
  legs: [Point[], Point[]];
  /** The route in one. */
  direct: Point[];
  /** For Lemma 4: the second leg where it comes from, before it is added to the first. */
  borrowed: Point[][];
  /** Where the prior's odds stand before any loss, and what they are the odds of. */
  starts: [logOdds: number, name: string][];
}

const along = (f: (x: number) => number, from: number, to: number): Point[] =>
  range(25).map((i) => {
    const x = from + ((to - from) * i) / 24;
    return [x, f(x)];
  });

export function routesOf(values: Values, [ab, bc]: Result['logOdds']): Routes {
  const { lemma, first, second } = values;
  const phi = phiOf(values);
  const both = first + second;
  const curve = (start: number, from: number, to: number): Point[] =>
    along((x) => phi(x, start), from, to);
  const guide = (start: number): Point[] => curve(start, ...DIFFERENCES);

  if (lemma === 'triangle') {
    const [one, two] = [phi(first, ab), phi(second, bc)];
    return {
      guides: [ab, bc, ab + bc].map(guide),
      legs: [
        [
          [0, 0],
          [first, one],
        ],
        [
          [first, one],
          [both, one + two],
        ],
      ],
      direct: [
        [0, 0],
        [both, phi(both, ab + bc)],
      ],
      borrowed: [
        [
          [0, 0],
          [second, two],
          [both, one + two],
        ],
      ],
      starts: [
        [ab, 'a:b'],
        [bc, 'b:c'],
        [ab + bc, 'a:c'],
      ],
    };
  }
  const start = lemma === 'chain' ? ab : 0;
  const reached = phi(first, start);
  // Lemma 3 starts again from the odds reached. Lemma 5 lays a copy of the curve's start there.
  const onward = (x: number): number =>
    lemma === 'chain' ? phi(x - first, reached) : reached + phi(x - first, 0);
  return {
    guides: [guide(start)],
    legs: [curve(start, 0, first), along(onward, first, both)],
    direct: curve(start, 0, both),
    borrowed: [],
    starts: [[start, lemma === 'chain' ? 'a:b' : 'even']],
  };
}
