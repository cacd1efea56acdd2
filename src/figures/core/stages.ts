import type { Stage } from './declaration.ts';

/** Lists and plain objects are equal by content, so that a stage can take them as literals. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => equal(value, b[key as keyof typeof b]))
  );
}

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
