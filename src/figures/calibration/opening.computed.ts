import { finish } from '../../numerics/job.ts';
import { defaultsOf } from '../core/values.ts';
import { parameters } from './parameters.ts';
import { planOf, type Simulation, simulating } from './simulation.ts';

const { repeats, ...rest } = finish(simulating(planOf(defaultsOf({ parameters }))));

// JSON has no typed arrays.
export default {
  ...rest,
  repeats: { ...repeats, deficits: Array.from(repeats.deficits) },
} as Simulation;
