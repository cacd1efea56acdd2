import { finish } from '../../numerics/job.ts';
import { defaultsOf } from '../core/values.ts';
import { analysing } from './analysing.ts';
import { parameters } from './parameters.ts';
import { prepare } from './prepare.ts';

export default finish(analysing(await prepare(defaultsOf({ parameters }))));
