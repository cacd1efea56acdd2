import { finish } from '../../numerics/job.ts';
import { defaultsOf } from '../core/values.ts';
import { experimenting } from './experiment.ts';
import { parameters, scenarioOf } from './parameters.ts';

export default finish(experimenting(scenarioOf(defaultsOf({ parameters }))));
