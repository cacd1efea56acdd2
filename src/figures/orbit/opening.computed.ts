import { finish } from '../../numerics/job.ts';
import { experimenting } from './experiment.ts';
import { parameters } from './parameters.ts';

const { seed, burn, bias } = parameters;

export default finish(
  experimenting({ seed: seed.default, burn: burn.default, bias: bias.default }),
);
