import { randomLcg, randomNormal } from 'd3-random';
import { posterior, propagate, simulatePasses, track } from '../dist/lib/index.js';
import { time } from './time.js';

const LOSSES = ['squared', 'absolute', 'huber', 'zero-one', 'cauchy'];
const SIZES = [100, 10_000, 100_000];

function timePosterior(type, length) {
  const data = Array.from({ length }, randomNormal.source(randomLcg(length))(1, 2));
  const loss = { type, data, delta: 1, tolerance: 0.5, scale: 1 };
  const prior = { type: 'gaussian', mean: 0, sd: 3 };
  return time(() => posterior({ prior, loss, w: 1, domain: [-10, 10] }).cut(0.1));
}

function timeOrbit(scenario) {
  const passes = simulatePasses(scenario);
  return {
    propagate: time(() => propagate(passes.truth[0].state, 2 * 86_400)),
    simulatePasses: time(() => simulatePasses(scenario)),
    ...Object.fromEntries(
      ['ukf', 'espf', 'adaptive'].map((filter) => [
        filter,
        time(() => track({ filter, ...passes })),
      ]),
    ),
  };
}

export function benchLibrary() {
  console.log('posterior and one cut, in ms, by number of data');
  const bySize = (type) => Object.fromEntries(SIZES.map((n) => [n, timePosterior(type, n)]));
  console.table(Object.fromEntries(LOSSES.map((type) => [type, bySize(type)])));
  console.log('Two days of orbit, in ms');
  console.table({
    nominal: timeOrbit({ seed: 77 }),
    stress: timeOrbit({ seed: 77, burn: 10, bias: 20 }),
  });
}
