import { finish } from '../../numerics/job.ts';
import { defaultsOf } from '../core/values.ts';
import { parameters } from './parameters.ts';
import { planOf, simulating } from './simulation.ts';

export default finish(simulating(planOf(defaultsOf({ parameters }))));
