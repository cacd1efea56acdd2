// Every name here is a promise for good. docs/library.md describes each.
export type { Estimate, Fit, FitInput } from './input/analysis/fit.ts';
export { Unreadable } from './input/numbers.ts';
export type { Column, Table } from './input/table.ts';
export { type AxiomCase, type AxiomResult, checkAxioms } from './library/axioms.ts';
export {
  type FilterInput,
  type FilterModel,
  type FilterStep,
  runFilter,
} from './library/filter.ts';
export {
  calibrateStrength,
  conformalQuantile,
  fitSlope,
  type SlopeFit,
} from './library/fitting.ts';
export { type Ellipsoid, enclosingEllipsoid, sparseGrid } from './library/geometry.ts';
export { fit, posterior, readTable, simulatePasses, track } from './library/guarded.ts';
export {
  compare,
  credalVertices,
  credalWidth,
  duboisPrade,
  holderMean,
  inCredalSet,
  necessity,
  possibility,
} from './library/measures.ts';
export {
  type FinitePosterior,
  type Flow,
  flow,
  fuse,
  type Imbalance,
  imbalance,
  update,
} from './library/updates.ts';
export type { Interval } from './numerics/interval.ts';
export { propagate, type State } from './orbit/dynamics.ts';
export type { Measurement, Passes, Scenario } from './orbit/scenario.ts';
export type { TrackStep } from './orbit/track.ts';
export type { TrackInput } from './orbit/track-input.ts';
export type { Calibration } from './possibility/calibration.ts';
export { choquet, type ExpectationBounds } from './possibility/choquet.ts';
export type { Loss } from './possibility/losses/index.ts';
export type { Prior } from './possibility/priors.ts';
export type { Posterior, PosteriorInput } from './possibility/update.ts';
