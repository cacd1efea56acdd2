// G App. A: a calculus of belief from a rule for "and" and a rule for "or".

export const AND = { product: (a: number, b: number): number => a * b, minimum: Math.min };
export const OR = { sum: (a: number, b: number): number => a + b, maximum: Math.max };

export interface Calculus {
  and: keyof typeof AND;
  /** For alternatives that exclude each other. */
  or: keyof typeof OR;
  /** Whether belief in "not A" must be 1 less the belief in A, as G's negation axiom has it. */
  mirrored: boolean;
}

export type Fork = [yes: number, no: number];

/** Beliefs in the ratio lean : 1 − lean. Unless mirrored, they are scaled so that "or" gives 1. */
export function forkOf({ or, mirrored }: Calculus, lean: number): Fork {
  const scale = mirrored ? 1 : OR[or](lean, 1 - lean);
  return [lean / scale, (1 - lean) / scale];
}

export interface BeliefTree {
  /** Belief in B, and in not B. */
  first: Fork;
  /** Belief in A and in not A, given B and then given not B. */
  given: Fork[];
  /** The same, joined by "and" to what was given. */
  joint: Fork[];
  /** Belief in A, and in not A. */
  second: Fork;
  /** Belief in "A or not A", which must be 1. */
  total: number;
}

export function beliefTree(calculus: Calculus, lean: number, leansGiven: Fork): BeliefTree {
  const [and, or] = [AND[calculus.and], OR[calculus.or]];
  const first = forkOf(calculus, lean);
  const given = leansGiven.map((each) => forkOf(calculus, each));
  const joint = given.map(([yes, no], i): Fork => [and(yes, first[i]), and(no, first[i])]);
  const second: Fork = [or(joint[0][0], joint[1][0]), or(joint[0][1], joint[1][1])];
  return { first, given, joint, second, total: or(...second) };
}
