// The whole experiment, against a general propagator that only carries the filters' points.
import { median, range } from 'd3-array';
import { EpochUTC, ForceModel, J2000, RungeKutta89Propagator, Vector3D } from 'ootk';
import { propagate, simulatePasses, track } from '../dist/lib/index.js';
import { rounded } from './time.js';

const TWO_DAYS = 172_800;
/** The ESPF's 99 support points and the UKF's 15 sigma points. */
const STATES = 114;
const ROUNDS = 7;

/** The forces of src/orbit/forces.ts, in ootk's terms. */
class OurForces extends ForceModel {
  constructor(ballistic) {
    super();
    this.ballistic = ballistic;
  }

  acceleration({ position: { x, y, z }, velocity }) {
    const r2 = x * x + y * y + z * z;
    const r = Math.sqrt(r2);
    const pull = -398600.4418 / (r2 * r);
    const bulge = (1.5 * 1.08262668e-3 * 6378.137 ** 2) / r2;
    const inPlane = pull * (1 + bulge * (1 - (5 * z * z) / r2));
    const u = velocity.x + 7.292115e-5 * y;
    const v = velocity.y - 7.292115e-5 * x;
    const w = velocity.z;
    const density = 3.614e-11 * Math.exp((7078.137 - r) / 88.667);
    const drag = -0.5 * this.ballistic * density * Math.sqrt(u * u + v * v + w * w);
    return new Vector3D(
      inPlane * x + drag * u,
      inPlane * y + drag * v,
      (inPlane + 2 * pull * bulge) * z + drag * w,
    );
  }
}

function carry([x, y, z, vx, vy, vz, ballistic]) {
  const start = new J2000(new EpochUTC(0), new Vector3D(x, y, z), new Vector3D(vx, vy, vz));
  const propagator = new RungeKutta89Propagator(start, new OurForces(ballistic), 1e-9);
  return propagator.propagate(new EpochUTC(TWO_DAYS)).position;
}

function experiment(scenario) {
  const passes = simulatePasses(scenario);
  for (const filter of ['ukf', 'espf']) track({ filter, ...passes });
}

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function benchOrbit() {
  const states = range(STATES).map((seed) => simulatePasses({ seed }).initialGuess);
  const [theirs, ours] = [carry(states[0]), propagate(states[0], TWO_DAYS)];
  const apart = Math.hypot(theirs.x - ours[0], theirs.y - ours[1], theirs.z - ours[2]);

  // They take turns, on a new seed each round. The first round only warms up.
  const rounds = range(ROUNDS + 1)
    .map((round) => ({
      ootk: milliseconds(() => states.map(carry)),
      nominal: milliseconds(() => experiment({ seed: 500 + round })),
      stress: milliseconds(() => experiment({ seed: 500 + round, burn: 10, bias: 20 })),
    }))
    .slice(1);
  const row = (name) => [
    name,
    {
      ms: rounded(median(rounds, (round) => round[name])),
      'times faster': rounded(median(rounds, (round) => round.ootk / round[name])),
    },
  ];
  console.log(`Passes, UKF and ESPF, against ootk, which ends ${rounded(1000 * apart)} m from us`);
  console.table(Object.fromEntries(['ootk', 'nominal', 'stress'].map(row)));
}
