import type { Vector } from '../numerics/matrix.ts';
import { EARTH_RADIUS, J2, MU, SPIN } from './earth.ts';

// An exponential atmosphere. The 1000 turns B ρ, which is per metre, into per kilometre.
const DENSITY_AT_700_KM = 3.614e-14 * 1000;
const PER_SCALE_HEIGHT = 1 / 88.667;

/** The slope of states laid end to end, six numbers each: gravity with J2, and drag. */
export function motion(ballistic: Vector, states: Float64Array, slope: Float64Array): void {
  let knownRadius = Infinity;
  let knownDensity = 0;
  for (let p = 0, i = 0; i < states.length; p++, i += 6) {
    const x = states[i];
    const y = states[i + 1];
    const z = states[i + 2];
    const vz = states[i + 5];
    const r2 = x * x + y * y + z * z;
    const r = Math.sqrt(r2);
    const perR2 = 1 / r2;
    const pull = -MU * perR2 * perR2 * r;
    const bulge = 1.5 * J2 * EARTH_RADIUS * EARTH_RADIUS * perR2;
    const inPlane = pull * (1 + bulge * (1 - 5 * z * z * perR2));
    const windX = states[i + 3] + SPIN * y;
    const windY = states[i + 4] - SPIN * x;
    // Close to a height already met, a series for the exponential is as good and much quicker.
    let drop = (knownRadius - r) * PER_SCALE_HEIGHT;
    if (!(Math.abs(drop) < 1e-3)) {
      knownRadius = r;
      knownDensity = DENSITY_AT_700_KM * Math.exp((EARTH_RADIUS + 700 - r) * PER_SCALE_HEIGHT);
      drop = 0;
    }
    const density = knownDensity * (1 + drop * (1 + drop / 2));
    const drag = -0.5 * ballistic[p] * density * Math.sqrt(windX * windX + windY * windY + vz * vz);
    slope[i] = states[i + 3];
    slope[i + 1] = states[i + 4];
    slope[i + 2] = vz;
    slope[i + 3] = inPlane * x + drag * windX;
    slope[i + 4] = inPlane * y + drag * windY;
    slope[i + 5] = (inPlane + 2 * pull * bulge) * z + drag * vz;
  }
}
