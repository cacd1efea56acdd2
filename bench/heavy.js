// For each figure, the settings that make it draw or compute the most.
import { range } from 'd3-array';

const wave = (count, middle, swing) =>
  range(count).map((i) => (middle + swing * Math.sin(7 * i)).toFixed(2));
const heights = (count) => [1, ...wave(count - 1, 0.5, 0.4)].join(' ');

export const HEAVY = {
  axioms: { rule: 'logistic', reading: 'printed' },
  calibration: { runs: 5000, dimensions: 10 },
  choquet: { slice: 'cuts', sugeno: true, pi: heights(11), f: wave(11, 0.5, 0.4).join(' ') },
  collapse: { f: 'wave', width: 'kernel' },
  connectives: { and: 'minimum', or: 'sum', mirror: true },
  credal: { heights: '1 0.9 0.8' },
  events: { stack: true, outside: true, heights: heights(13) },
  expansion: { mass: 0.95 },
  'filter-step': { stage: 'enclose', bend: 0.6, regenerate: 'survivors' },
  flow: { lambda: 5, ramp: 0.02 },
  'gaussian-limit': { predict: 'product', update: 'likelihood', reach: 40 },
  holder: { of: 'cuts', pi: heights(9) },
  ignorance: { heads: 100, tails: 100 },
  imbalance: { rule: 'shift', w: 5, sd: 0.3 },
  lab: { loss: 'cauchy', calibrate: true },
  odds: { lemma: 'line', rule: 'sinh' },
  orbit: { signals: true, spacing: 10, bias: 20 },
  order: { view: 'split' },
  posterior: {
    prior: 'two-peaked',
    loss: 'cauchy',
    additive: true,
    data: wave(200, 0.5, 3).join(' '),
  },
  prediction: { decide: true },
  regression: { source: 'cars' },
  score: { k: 3, a: 0.1, b: 0.1 },
  sequence: { rule: 'lifted', order: '1 2 1 2' },
  strength: { climb: 0.5, mean: -3, best: 3 },
  'support-points': { grid: 'curtis-four', n: 12 },
  switching: { kappa: 0.01, delta: 0 },
  transform: { law: 'spike', outside: true },
  'two-views': { loss: 'cauchy' },
  width: { measure: 'kernel' },
  zellner: { spread: 2, shift: 1.5 },
};
