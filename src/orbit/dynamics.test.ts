import { describe, expect, test } from 'vitest';
import { expectClose } from '../../reference/cases.ts';
import reference from '../../reference/propagation.json' with { type: 'json' };
import { transpose } from '../numerics/matrix.ts';
import { normalDraws } from '../numerics/random.ts';
import { COARSE_ARC, mover, propagate } from './dynamics.ts';
import { elevation, sight } from './stations.ts';

const metresApart = (a, b) => 1000 * Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

describe.each(reference.cases)('against Orekit’s $name', ({ x0, B, states, observations }) => {
  test('propagation is within 1 cm up to 48 h, on the filters’ longer steps too', () => {
    for (const { t, x } of states) {
      expect(metresApart(propagate([...x0, B], t), x)).toBeLessThan(0.01);
      expect(metresApart(mover(COARSE_ARC)(transpose([[...x0, B]]), t).flat(), x)).toBeLessThan(
        0.01,
      );
    }
  });

  test('each station sees the same range, range-rate and elevation', () => {
    for (const { t, x, stations } of observations) {
      stations.forEach(({ range, rangeRate, elevationDeg }, station) => {
        const seen = [...sight(station, t, transpose([x])).flat(), elevation(station, t, x)];
        expectClose(seen, [range, rangeRate, elevationDeg], { abs: 1e-7 });
      });
    }
  });
});

const circular = [...reference.cases[0].x0, 0.022];

test('a crowd that follows its first state keeps each offset to a part in 10⁴ over an orbit', () => {
  const draw = normalDraws(4);
  const spreads = [5, 5, 5, 0.01, 0.01, 0.01, 0.005];
  const states = Array.from({ length: 60 }, () => circular.map((x, i) => x + spreads[i] * draw()));
  const moved = transpose(mover(COARSE_ARC)(transpose(states), 6000));
  const exact = states.map((state) => propagate(state, 6000));
  const reach = Math.max(...exact.map((state) => metresApart(state, exact[0])));
  for (const [i, state] of exact.entries())
    expect(metresApart(moved[i], state)).toBeLessThan(1e-4 * reach);
});

test('going back in time undoes going forward', () => {
  expect(metresApart(propagate(propagate(circular, 5000), -5000), circular)).toBeLessThan(1e-4);
});

test('refuses what it cannot propagate, and says why', () => {
  expect(() => propagate(circular.slice(0, 6), 60)).toThrow(/list of 7, but has 6/);
  expect(() =>
    propagate(
      circular.map((x) => 1000 * x),
      60,
    ),
  ).toThrow(/in km/);
  expect(() => propagate(circular, 1e12)).toThrow(/seconds/);
  expect(() => propagate([7000, 0, 0, 0, 1, 0, 0.02], 3600)).toThrow(/meets the Earth/);
});
