import { max, pairs, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { createStages } from '../../figures/core/stages.ts';
import { defaultsOf } from '../../figures/core/values.ts';
import credal from '../../figures/credal/figure.ts';
import events from '../../figures/events/figure.ts';
import { credalVertices, worstBreach } from '../../possibility/credal.ts';
import { duboisPrade } from '../../possibility/transform.ts';

const resultOf = (figure, change) =>
  figure.compute({ ...defaultsOf(figure), ...change }, createStages());

describe('the note on collapse', () => {
  test('a credal set keeps the corner of its peak, and is one point only if that is all', () => {
    for (const second of [0, 0.01, 0.5, 1]) {
      const vertices = credalVertices([second, 1, 0]);
      expect(vertices).toContainEqual([0, 1, 0]);
      expect(vertices.length === 1).toBe(second === 0);
    }
  });

  test('a fair toss needs two heights of 1, which allow a whole side', () => {
    const fair = [0.5, 0.5, 0];
    expect(() => credalVertices(fair)).toThrow('reach 1');
    expect(worstBreach([1, 0.49, 0], fair)).not.toBeNull();
    expect(duboisPrade(fair)).toEqual([1, 1, 0]);
    expect(resultOf(credal, { heights: [1, 1, 0] }).credalSet.vertices).toEqual([
      [1, 0, 0],
      [0, 1, 0],
    ]);
  });

  test('under the constant 1, half of the path has Π = 1 and N = 0', () => {
    const result = resultOf(events, { heights: Array(7).fill(1), event: [0, 3] });
    expect(result).toMatchObject({ possibility: 1, necessity: 0 });
  });
});

describe('the note on consonance', () => {
  test('the cuts under two peaks come apart, and still nest', () => {
    const { cut, stack } = resultOf(events, { stack: true, alpha: 0.5 });
    expect(cut).toHaveLength(2);
    expect(stack).toHaveLength(19);
    for (const [low, high] of pairs(stack)) {
      for (const [from, to] of high.pieces) {
        expect(low.pieces.some(([start, end]) => start <= from && to <= end)).toBe(true);
      }
    }
  });

  test('with a dip in the middle, eq. 4 gives the expectation at the best corner', () => {
    const [heights, payoff] = [
      [1, 0.2, 0.7],
      [0, 9, 4],
    ];
    const { credalSet, forecast } = resultOf(credal, { heights, payoff, odds: [30, 20, 50] });
    const layers = sum(range(0.5, 9), (t) => max(heights.filter((_, i) => payoff[i] >= t)));
    expect(credalSet.upper).toBeCloseTo(layers, 12);
    expect(forecast.expectation).toBeCloseTo(layers, 12);
    expect(forecast.chances).toEqual(credalSet.best.map((chance) => expect.closeTo(chance, 12)));
  });
});
