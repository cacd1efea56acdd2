import { fixed, listed, significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

export function describe(result: Result, { t, space }: Values): string {
  if (result.totalConflict) {
    return 'No state suits both prior and evidence. This is total conflict: the benchmark is 0, and nothing flows.';
  }
  const [peak, before] = [result.peak, result.startingPeak].map((height) => fixed(height, 2));
  const state =
    space === 'points'
      ? `the heights are ${listed(result.heights.map((height) => significant(height)))}`
      : `the peak ${peak === before ? 'is still' : `has fallen from ${before} to`} ${peak}`;
  return `States with credibility under the benchmark, ${fixed(result.field.benchmark, 2)}, fade. At time ${t}, ${state}.`;
}
