import { describe, expect, test } from 'vitest';
import { finish } from '../../numerics/job.ts';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { compute } from './compute.ts';
import { describe as sentence } from './describe.ts';
import { parameters } from './parameters.ts';
import { planOf, simulating } from './simulation.ts';

const valuesWith = (change) => ({ ...defaultsOf({ parameters }), seed: 77, ...change });
function simulated(change) {
  const values = valuesWith(change);
  return compute(values, createStages(), finish(simulating(planOf(values))));
}
/** Three standard errors of a share. */
const sampling = (share, count) => 3 * Math.sqrt((share * (1 - share)) / count);

describe('the cover of θ', () => {
  const runs = 5000;

  test.each([
    [1, 0.05],
    [3, 0.2],
    [7, 0.05],
    [10, 0.5],
  ])('is 1 − α for the validified cut of %i normal means at α = %f', (dimensions, alpha) => {
    const { validified, raw, exactRawCoverage } = simulated({ dimensions, alpha, runs, w: 2 });
    expect(Math.abs(validified.coverage - (1 - alpha))).toBeLessThan(sampling(alpha, runs));
    expect(Math.abs(raw.coverage - exactRawCoverage)).toBeLessThan(
      sampling(exactRawCoverage, runs),
    );
  });

  test.each([0, 0.2, 0.5, 0.933, 1])(
    'is at least 1 − α at every level for a coin of bias %f',
    (truth) => {
      for (const [alpha, share] of simulated({ cover: 'coin', truth, runs }).validified.curve) {
        expect(share).toBeGreaterThanOrEqual(1 - alpha - sampling(alpha, runs) - 1e-12);
      }
    },
  );

  test.each([{ dimensions: 4 }, { cover: 'coin', truth: 0.85, alpha: 0.4 }])(
    'is drawn as it is counted, for %o',
    (change) => {
      const result = simulated(change);
      const truth = change.truth ?? 0;
      for (const { pieces, covers } of [...result.raw.first, ...result.validified.first]) {
        expect(pieces.some(([from, to]) => from <= truth && truth <= to)).toBe(covers);
      }
    },
  );
});

describe('the cover of a new observation', () => {
  const runs = 2000;

  // The fresh rows of one study share its band, so only whole studies count as independent.
  test.each([
    [0.8, 39, 0.3],
    [0.9, 9, 0.6],
    [0.5, 19, 0],
  ])('is %f for the conformal band from %i rows, with a bend of %f', (target, held, bend) => {
    const { fresh } = simulated({ cover: 'observation', target, held, bend, runs });
    expect(Math.abs(fresh.conformalCoverage - target)).toBeLessThan(sampling(target, runs));
  });

  test('is near the target for the cut at the w that held-out rows choose', () => {
    const { fresh, calibration } = simulated({ cover: 'observation', held: 100, runs: 500 });
    expect(calibration.coverage).toBeGreaterThanOrEqual(0.8);
    expect(Math.abs(fresh.cutCoverage - 0.8)).toBeLessThan(sampling(0.8, fresh.calibrated));
  });

  test('says so when no w reaches the target, and when the rows are too few', () => {
    const change = { cover: 'observation', tau: 0.05, target: 0.9, held: 8, runs: 40 };
    expect(sentence(simulated(change), valuesWith(change))).toMatch(
      /^No w reaches 90%.*must be infinite/,
    );
  });

  test('is not reported from a simulation of other settings', () => {
    const stale = finish(simulating(planOf(valuesWith({ cover: 'observation', runs: 40 }))));
    const values = valuesWith({ cover: 'observation', runs: 40, target: 0.5 });
    expect(compute(values, createStages(), stale).fresh).toBeNull();
  });
});
