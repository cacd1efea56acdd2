import { finish } from '../../numerics/job.ts';
import { defaultsOf } from '../core/values.ts';
import { experimenting } from './experiment.ts';
import { parameters, settingsOf } from './parameters.ts';

export default finish(experimenting(settingsOf(defaultsOf({ parameters }))));
