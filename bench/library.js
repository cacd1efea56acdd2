// Every function of the library, on a small and a large input.
import { range, sum } from 'd3-array';
import * as library from '../dist/lib/index.js';
import { csvOf, noisyLine, normal, uniform } from './inputs.js';
import { time } from './time.js';

const possibilities = (n) => uniform(n).with(0, 1);
const others = (n) =>
  possibilities(n + 1)
    .slice(0, n)
    .toReversed();
const event = (n) => range(0, n, 2);
const columnsOf = (n) => Object.entries(noisyLine(n)).map(([name, values]) => ({ name, values }));
const passes = (spacing, stress) => library.simulatePasses({ seed: 77, spacing, ...stress });

function chances(n) {
  const weights = uniform(n);
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

function cloud(n) {
  const cells = normal(7 * n);
  return range(n).map((i) => cells.slice(7 * i, 7 * i + 7));
}

const posterior = (type) => (n) => [
  {
    prior: { type: 'gaussian', mean: 0, sd: 3 },
    loss: { type, data: normal(n), delta: 1, tolerance: 0.5, scale: 1 },
    w: 1,
    domain: [-10, 10],
  },
];

const fit = (model, loss) => (n) => [{ columns: columnsOf(n), x: 'x', y: 'y', model, loss }];

const PLANE = {
  move: ([place, speed], dt) => [place + speed * dt, speed],
  observe: ([place]) => [place],
  sensorNoise: [[1]],
};
const runFilter = (filter) => (n) => [
  {
    filter,
    model: PLANE,
    start: {
      mean: [0, 1],
      covariance: [
        [1, 0],
        [0, 1],
      ],
    },
    measurements: normal(n).map((noise, i) => ({ t: i + 1, reading: [i + 1 + noise] })),
  },
];

const track = (filter, stress) => (spacing) => [{ filter, ...passes(spacing, stress) }];
const STRESS = { burn: 10, bias: 20 };
const LISTS = [100, 100_000];
const SPACINGS = [120, 10];

/** A function's name and any variant, the two sizes, and its arguments for a size. */
const CASES = [
  ...['squared', 'absolute', 'huber', 'zero-one', 'cauchy'].map((type) => [
    `posterior ${type}`,
    LISTS,
    posterior(type),
  ]),
  ['readTable', LISTS, (n) => [Buffer.from(csvOf(noisyLine(n)))]],
  ['fit slope', LISTS, fit('slope', 'squared')],
  ['fit line', LISTS, fit('line', 'squared')],
  ['fit line, Cauchy', LISTS, fit('line', 'cauchy')],
  ['fitSlope', LISTS, (n) => [noisyLine(n)]],
  [
    'calibrateStrength',
    LISTS,
    (n) => [{ coverageAt: (w) => Math.exp(-w / n), target: 0.9, strengths: range(1, n + 1) }],
  ],
  ['conformalQuantile', LISTS, (n) => [uniform(n), 0.9]],
  ['possibility', LISTS, (n) => [possibilities(n), event(n)]],
  ['necessity', LISTS, (n) => [possibilities(n), event(n)]],
  ['compare', LISTS, (n) => [possibilities(n), others(n)]],
  ['inCredalSet', LISTS, (n) => [possibilities(n), chances(n)]],
  ['credalVertices', [3, 12], (n) => [possibilities(n)]],
  ['credalWidth', LISTS, (n) => [possibilities(n)]],
  ['duboisPrade', LISTS, (n) => [chances(n)]],
  ['update', LISTS, (n) => [{ prior: possibilities(n), loss: normal(n), w: 1 }]],
  ['fuse', LISTS, (n) => [[possibilities(n), others(n)]]],
  [
    'imbalance',
    LISTS,
    (n) => [{ prior: possibilities(n), evidence: others(n), candidate: possibilities(n) }],
  ],
  [
    'checkAxioms',
    LISTS,
    (n) => [
      (input) => library.update(input).possibilities,
      { prior: possibilities(n), loss: uniform(n), secondLoss: others(n), event: event(n) },
    ],
  ],
  ['flow', LISTS, (n) => [{ prior: possibilities(n), compatibility: others(n), exposure: 2 }]],
  ['holderMean', LISTS, (n) => [uniform(n), 3]],
  ['choquet', LISTS, (n) => [possibilities(n), normal(n)]],
  ['enclosingEllipsoid', [20, 10_000], (n) => [cloud(n)]],
  ['sparseGrid', [2, 30], (dimensions) => [dimensions, 3]],
  ...['ukf', 'espf', 'adaptive'].map((name) => [
    `runFilter ${name}`,
    [10, 10_000],
    runFilter(name),
  ]),
  ['propagate', [60, 172_800], (seconds) => [passes(120).initialGuess, seconds]],
  ['simulatePasses', SPACINGS, (spacing) => [{ seed: 77, spacing }]],
  ...['ukf', 'espf', 'adaptive'].flatMap((name) => [
    [`track ${name}`, SPACINGS, track(name)],
    [`track ${name}, stressed`, SPACINGS, track(name, STRESS)],
  ]),
];

const FUNCTIONS = { ...library };
const functionOf = (label) => label.split(' ')[0];

export function benchLibrary(only) {
  const timed = new Set(CASES.map(([label]) => functionOf(label))).add('Unreadable');
  const untimed = Object.keys(library).filter((name) => !timed.has(name));
  if (untimed.length > 0) throw new Error(`No case for ${untimed}`);

  function row([label, sizes, argumentsFor]) {
    const [small, large] = sizes.map((size) => {
      const given = argumentsFor(size);
      return time(() => FUNCTIONS[functionOf(label)](...given));
    });
    return [label, { sizes: sizes.join(', '), small, large }];
  }
  console.log('The library, in ms');
  const wanted = CASES.filter(([label]) => only.length === 0 || only.includes(functionOf(label)));
  console.table(Object.fromEntries(wanted.map(row)));
}
