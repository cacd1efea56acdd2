import { readFileSync } from 'node:fs';
import { range, sum } from 'd3-array';
import * as fc from 'fast-check';
import * as mathjs from 'mathjs';
import { describe, expect, test } from 'vitest';
import * as library from '../index.ts';
import { normalDraws } from '../numerics/random.ts';

const {
  calibrateStrength,
  checkAxioms,
  choquet,
  compare,
  conformalQuantile,
  credalVertices,
  credalWidth,
  duboisPrade,
  enclosingEllipsoid,
  fitSlope,
  flow,
  fuse,
  holderMean,
  imbalance,
  inCredalSet,
  necessity,
  possibility,
  posterior,
  readTable,
  runFilter,
  sparseGrid,
  update,
} = library;

const near = (value, digits = 9) =>
  Array.isArray(value) ? value.map((each) => near(each, digits)) : expect.closeTo(value, digits);
const PI = [1, 0.6, 0.3];

test('the manual names every export', () => {
  const manual = readFileSync('docs/library.md', 'utf8');
  expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}[(\`]`).test(manual))).toEqual(
    [],
  );
});

test('measures and width agree with the vertices of the credal set', async () => {
  const heights = fc
    .array(
      fc.nat(10).map((n) => n / 10),
      { maxLength: 4 },
    )
    .map((rest) => [...rest, 1]);
  const property = fc.property(heights, fc.subarray(range(5)), (pi, chosen) => {
    const event = chosen.filter((i) => i < pi.length);
    const vertices = credalVertices(Float64Array.from(pi));
    const chances = vertices.map((p) => sum(event, (i) => p[i]));
    expect([necessity(pi, event), possibility(pi, event)]).toEqual(
      near([Math.min(...chances), Math.max(...chances)]),
    );
    const distances = vertices.flatMap((p) =>
      vertices.map((q) => sum(p, (x, i) => Math.abs(x - q[i])) / 2),
    );
    expect(credalWidth(pi)).toEqual(near(Math.max(...distances)));
    expect(vertices.every((p) => inCredalSet(pi, p))).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
  expect(inCredalSet(PI, [0.3, 0.4, 0.3])).toBe(false);
});

test('compare knows the four relations', () => {
  const others = [PI, [1, 1, 1], [1, 0.6, 0], [1, 0.3, 0.6]];
  expect(others.map((other) => compare(PI, other))).toEqual([
    'equal',
    'more',
    'less',
    'incomparable',
  ]);
});

test('a value with no weight plays no part in a Hölder mean', () => {
  const means = [-Infinity, -1, 0, 1, Infinity].map((p) =>
    holderMean([0, 1, 4, 99], p, [0, 0.5, 0.5, 0]),
  );
  expect(means).toEqual(near([1, 1.6, 2, 2.5, 4]));
});

test('updates and products keep their odds far below the least double', () => {
  expect(update({ prior: [1, 0.5, 0], loss: [3e6, 3e6, 0] })).toEqual({
    possibilities: near([1, 0.5, 0]),
    logC: -3e6,
  });
  const { possibilities, logC } = fuse([
    [1, 1e-200],
    [1, 1e-200],
    [1e-200, 1],
    [1e-200, 0.5],
  ]);
  expect([possibilities, logC]).toEqual(near([[1, 0.5], -400 * Math.LN10]));
  expect(fuse([PI, [0.2, 0.5, 1]], 'minimum').possibilities).toEqual(near([0.4, 1, 0.6]));
  expect(
    fuse([
      [1, 0],
      [0, 1],
    ]),
  ).toEqual({ possibilities: [0, 0], logC: -Infinity });
});

test('a candidate above the posterior loses information, and one below creates it', () => {
  const result = imbalance({ prior: PI, evidence: [0.5, 0.5, 0.5], candidate: [1, 0.9, 0.1] });
  expect(result).toMatchObject({
    posterior: near(PI),
    delta: near([0, Math.log(1.5), -Math.log(3)]),
    lost: near(Math.log(1.5)),
    created: near(Math.log(3)),
    regime: 'mixed',
  });
});

test('the flow decays a point by its shortfall from the benchmark', () => {
  expect(flow({ prior: PI, compatibility: [0.1, 1, 0.8], exposure: 5 })).toMatchObject({
    benchmark: near(0.4),
    heights: near([Math.exp(-1.5), 0.6, 0.3 * Math.exp(-0.5)]),
  });
});

const TRIAL = { prior: PI, loss: [2, 0, 1], secondLoss: [0, 1, 3], event: [1, 2] };
const bayes = (input) => update(input).possibilities;

test('the axioms pass the update, and catch a rule that forgets', () => {
  const failed = (rule, trial = TRIAL) =>
    Object.entries(checkAxioms(rule, trial)).flatMap(([name, { holds }]) => (holds ? [] : name));
  expect(failed(bayes)).toEqual([]);
  expect(failed(({ prior, loss }) => bayes({ prior: prior.map(Math.sqrt), loss }))).toEqual([
    'sequence',
    'vacuous',
  ]);
  expect(failed(bayes, { ...TRIAL, constant: 0.1, monotonicity: 'printed' })).toEqual(['monotone']);
});

test('with every x at 1, the slope is the general solver’s location', () => {
  const [y, prior] = [[2, 3, 7], { type: 'gaussian', mean: 1, sd: 2 }];
  const fit = fitSlope({ x: [1, 1, 1], y, prior, w: 0.3 });
  const general = posterior({
    prior,
    loss: { type: 'squared', data: y },
    w: 0.3,
    domain: [-20, 20],
  });
  expect([fit.mode, fit.logC, fit.at(3), fit.cut(0.2)]).toEqual(
    near([general.modeSet[0][0], general.logC, general.at(3), general.cut(0.2)]),
  );
  expect(fitSlope({ x: [1, 2], y: [3, 4] })).toMatchObject({ mode: near(2.2), logC: 0 });
});

test('calibration finds where coverage crosses its target', () => {
  const { w } = calibrateStrength({
    coverageAt: (w) => 1 / (1 + w),
    target: 0.8,
    strengths: [0.1, 1],
  });
  expect(w).toEqual(near(0.25, 2));
  expect([0.5, 0.8].map((target) => conformalQuantile([3, 1, 2], target))).toEqual([2, Infinity]);
});

test('the least ellipsoid round a box passes through its corners', () => {
  const corners = [
    [0, 0],
    [4, 0],
    [0, 2],
    [4, 2],
    [1, 1],
  ];
  expect(enclosingEllipsoid(corners)).toEqual({
    centre: near([2, 1], 4),
    shape: near(
      [
        [8, 0],
        [0, 2],
      ],
      4,
    ),
  });
  expect(enclosingEllipsoid([[1], [5], [2]])).toEqual({ centre: near([3]), shape: near([[4]]) });
  expect([1, 2, 3, 4].map((level) => sparseGrid(2, level).length)).toEqual([1, 5, 13, 29]);
});

describe('a cart on a line', () => {
  const model = {
    move: ([x, v], dt) => [x + v * dt, v],
    observe: ([x]) => [x],
    processNoise: () => [
      [0.0025, 0.005],
      [0.005, 0.01],
    ],
    sensorNoise: [[1]],
  };
  const start = {
    mean: [0, 0],
    covariance: [
      [4, 0],
      [0, 1],
    ],
  };
  const draw = normalDraws(3);
  const measurements = range(1, 60).map((t) => ({ t, reading: [1 + t / 2 + draw()] }));
  const input = { filter: 'ukf', model, start, measurements };

  test('the UKF is Kalman’s filter', () => {
    const { add, multiply, subtract, transpose } = mathjs;
    const F = [
      [1, 1],
      [0, 1],
    ];
    let [x, P] = [start.mean, start.covariance];
    runFilter(input).forEach((step, i) => {
      [x, P] = [multiply(F, x), add(multiply(F, P, transpose(F)), model.processNoise())];
      const gain = P[0].map((each) => each / (P[0][0] + 1));
      x = add(x, multiply(gain, measurements[i].reading[0] - x[0]));
      P = subtract(P, multiply(transpose([gain]), [P[0]]));
      expect([step.centre, step.shape]).toEqual(near([x, P], 7));
    });
  });

  test.each([model, { ...model, processNoise: undefined }])(
    'the ESPF holds the truth (%#)',
    (model) => {
      for (const { t, centre, shape, lost } of runFilter({ ...input, model, filter: 'espf' })) {
        const miss = [1 + t / 2 - centre[0], 0.5 - centre[1]];
        expect(lost).toBeUndefined();
        expect(mathjs.dot(miss, mathjs.multiply(mathjs.inv(shape), miss))).toBeLessThan(1);
      }
    },
  );

  test.each(['espf', 'adaptive'])('%s reopens at a jump, and follows it', (filter) => {
    const jumped = measurements.map(({ t, reading: [y] }) => ({
      t,
      reading: [t < 40 ? y : y + 100],
    }));
    const steps = runFilter({ ...input, filter, measurements: jumped });
    expect(steps.find((step) => step.reopened).t).toBe(40);
    expect(Math.abs(steps.at(-1).centre[0] - 130.5)).toBeLessThan(5);
  });

  test('a model that gives NaN has lost its track', () => {
    const steps = runFilter({ ...input, model: { ...model, observe: ([x]) => [Math.sqrt(x)] } });
    expect(steps[0].lost).toBe('model.observe gave NaN');
  });

  test.each([
    [{ filter: 'ekf' }, 'filter must be one of ukf, espf, adaptive, but is "ekf"'],
    [
      {
        start: {
          ...start,
          covariance: [
            [1, 2],
            [2, 1],
          ],
        },
      },
      'start.covariance must be positive definite',
    ],
    [
      {
        start: {
          ...start,
          covariance: [
            [1, 0.5],
            [0, 1],
          ],
        },
      },
      'symmetric, but [0][1] is 0.5',
    ],
    [
      { model: { ...model, observe: ([x]) => x } },
      'The result of model.observe must be a list of 1',
    ],
    [{ measurements: measurements.toReversed() }, 'measurements[1].t must be a number from 59'],
  ])('refuses bad input (%#)', (change, message) => {
    expect(() => runFilter({ ...input, ...change })).toThrow(message);
  });
});

test.each([
  [() => possibility([0.5, 0.2], [0]), 'must be 1, but is 0.5. Divide them all by 0.5'],
  [() => necessity(PI, [true]), 'event[0] must be an index from 0 to 2, but is true'],
  [() => compare(PI, [1]), 'second must be a list of 3, but has 1'],
  [() => duboisPrade([0.5, 0.25]), 'add up to 0.75. Divide them by their sum'],
  [() => choquet('10', [1, 2]), 'but is "10"'],
  [() => holderMean([1, -1], 2), 'values[1] must be a number from 0'],
  [
    () => update({ prior: PI, loss: [1, 2, 3], W: 2 }),
    'has no field "W". Its fields are prior, loss, w',
  ],
  [() => imbalance({ prior: [1, 0], evidence: [0, 1], candidate: [1, 1] }), 'total conflict'],
  [() => checkAxioms(update, TRIAL), 'The result of rule must be a list of 3'],
  [() => fitSlope({ x: [1, 2], y: [1, Number.NaN] }), 'y[1] must be a number'],
  [() => fitSlope({ x: [0], y: [1] }), 'Some x must not be 0'],
  [
    () =>
      enclosingEllipsoid([
        [0, 0],
        [0.1, 0.3],
        [0.7, 2.1],
      ]),
    'these 3 lie flat',
  ],
  [() => sparseGrid(30, 12), 'Lower the level'],
  [() => readTable({}), 'Read the file first'],
])('says what is wrong (%#)', (call, message) => expect(call).toThrow(message));

test('whatever it is given, a function answers or names the argument at fault', async () => {
  const functions = Object.values(library).filter((each) => each !== library.Unreadable);
  const junk = fc.oneof(
    fc.anything({ maxDepth: 2, withTypedArray: true, withBigInt: true }),
    fc.constantFrom(PI, [PI, PI], 2),
  );
  const property = fc.property(
    fc.constantFrom(...functions),
    fc.array(junk, { maxLength: 3 }),
    (f, args) => {
      try {
        f(...args);
      } catch (error) {
        if (!(error instanceof library.Unreadable))
          expect(error.message).toMatch(/ must | has no field /);
      }
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 3000 });
});

test('long lists do not overflow the stack', () => {
  const prior = range(200_000).map((i) => 1 / (1 + i));
  const loss = prior.map(Math.sqrt);
  expect(imbalance({ prior, evidence: prior, candidate: prior }).regime).toBe('loss');
  expect(checkAxioms(bayes, { prior, loss, secondLoss: loss, event: [0] }).shift.holds).toBe(true);
});
