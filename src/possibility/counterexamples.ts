import { greatest, range } from 'd3-array';
import { uniformDraws } from '../numerics/random.ts';
import { type Axiom, hear, type Monotonicity, type Trial } from './axioms.ts';
import type { UpdateRule } from './update-rules.ts';

/** Seeded cases on so many points, in round numbers, so that a reader can check one by hand. */
export function randomTrials(points: number, count: number, seed: number): Trial[] {
  const draw = uniformDraws(seed);
  const whole = (below: number): number => Math.floor(draw() * below);
  const each = <Item>(make: (i: number) => Item): Item[] => range(points).map(make);
  return range(count).map(() => {
    const [peak, member] = [whole(points), whole(points)];
    return {
      prior: each((i) => (i === peak ? 1 : (1 + whole(10)) / 10)),
      loss: each(() => whole(7) / 2),
      secondLoss: each(() => whole(7) / 2),
      event: each((i) => i === member || draw() < 0.4),
      constant: (1 + whole(2)) / 2,
    };
  });
}

/** The trial in which the rule breaks the axiom most visibly. Null is evidence, and not proof. */
export function counterexample(
  axiom: Axiom,
  rule: UpdateRule,
  trials: readonly Trial[],
  reading: Monotonicity,
): Trial | null {
  const broken = trials
    .map((trial) => ({ trial, hearing: hear(axiom, rule, trial, reading) }))
    .filter(({ hearing }) => !hearing.holds);
  return greatest(broken, ({ hearing }) => hearing.gap)?.trial ?? null;
}
