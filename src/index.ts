export type { Interval } from './numerics/interval.ts';
export { propagate, type State } from './orbit/dynamics.ts';
export { type Measurement, type Passes, type Scenario, simulatePasses } from './orbit/scenario.ts';
export { type TrackStep, track } from './orbit/track.ts';
export type { TrackInput } from './orbit/track-input.ts';
export { choquet, type ExpectationBounds } from './possibility/choquet.ts';
export type { Loss } from './possibility/losses/index.ts';
export type { Prior } from './possibility/priors.ts';
export { type Posterior, type PosteriorInput, posterior } from './possibility/update.ts';
