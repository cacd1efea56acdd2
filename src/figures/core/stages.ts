import { equal } from '../../numerics/equal.ts';
import type { Stage } from './declaration.ts';

/** Arguments are compared by content, so that a stage can take them as literals. */
export function createStages(): Stage {
  const lastRuns = new Map<unknown, { args: unknown[]; output: unknown }>();
  return (compute, ...args) => {
    let run = lastRuns.get(compute);
    if (!run || !equal(run.args, args)) {
      run = { args, output: compute(...args) };
      lastRuns.set(compute, run);
    }
    return run.output as ReturnType<typeof compute>;
  };
}
