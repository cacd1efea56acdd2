import { AXIOMS, type Axiom, type Hearing, hear, type Trial } from '../../possibility/axioms.ts';
import { counterexample, randomTrials } from '../../possibility/counterexamples.ts';
import { atStrength, UPDATE_RULES } from '../../possibility/update-rules.ts';
import type { Stage } from '../core/declaration.ts';
import { POINTS } from '../shared/three-points.ts';
import type { Values } from './parameters.ts';

// Few enough to search again at each step of a drag on w.
export const TRIALS = randomTrials(POINTS.length, 40, 1);

export interface Lamp {
  axiom: Axiom;
  /** Neither the search nor the reader's own case breaks it. */
  lit: boolean;
  holdsHere: boolean;
  counterexample: Trial | null;
}

/** The hearing is that of the chosen axiom, in the reader's case. */
export interface Result extends Hearing {
  trial: Trial;
  /** The prior after the first loss alone. */
  updated: number[];
  lamps: Lamp[];
}

export const eventOf = (members: readonly boolean[]): Values['event'] =>
  POINTS.filter((_, i) => members[i]).join('') as Values['event'];

export const valuesOf = ({ prior, loss, secondLoss, event, constant }: Trial): Partial<Values> => ({
  prior,
  loss,
  second: secondLoss,
  event: eventOf(event),
  k: constant,
});

const search = (name: Values['rule'], w: number, reading: Values['reading']): (Trial | null)[] =>
  AXIOMS.map((axiom) => counterexample(axiom, atStrength(UPDATE_RULES[name], w), TRIALS, reading));

export function compute(values: Values, stage: Stage): Result {
  const { rule, w, reading, prior, loss, second, k } = values;
  const event = POINTS.map((point) => values.event.includes(point));
  const trial = { prior, loss, secondLoss: second, event, constant: k };
  const found = stage(search, rule, w, reading);
  const update = atStrength(UPDATE_RULES[rule], w);
  const hearings = AXIOMS.map((axiom) => hear(axiom, update, trial, reading));
  const lamps = hearings.map(({ holds }, i) => ({
    axiom: AXIOMS[i],
    lit: holds && !found[i],
    holdsHere: holds,
    counterexample: found[i],
  }));
  return { ...hearings[AXIOMS.indexOf(values.axiom)], trial, updated: update(loss, prior), lamps };
}
