import type { Stage } from './declaration.ts';

/** Lists and plain objects are equal by content, so that a stage can take them as literals. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], b[key]));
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
