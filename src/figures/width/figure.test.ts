import { expect, test } from 'vitest';
import { createStages } from '../core/stages.ts';
import { defaultsOf } from '../core/values.ts';
import { areaWithin } from '../shared/area.fixture.ts';
import { compute } from './compute.ts';
import figure from './figure.ts';
import { propertiesOf } from './proposition.ts';
import { shading } from './shading.ts';

const resultOf = (change) => compute({ ...defaultsOf(figure), ...change }, createStages());
const SHAPES = [
  ...Object.values(figure.presets),
  { floor: 0.3 },
  { top: [0, 0.2], delta: 0 },
  { top: [0.1, 1], delta: 0.4, floor: 0.1 },
];

test.each(SHAPES)('each shaded region has its width as its area, for %j', (change) => {
  const result = resultOf(change);
  for (const [measure, width] of Object.entries(result.widths)) {
    expect(areaWithin(shading(result, measure))).toBeCloseTo(width ?? 0, 12);
  }
});

test('the area has all five properties, and eq. 37 does not', () => {
  const failing = (change, measure) =>
    propertiesOf(resultOf(change), measure).flatMap(({ name, met }) => (met === false ? name : []));
  for (const change of SHAPES) expect(failing(change, 'area')).toEqual([]);
  expect(failing(figure.presets.Reversal, 'kernel')).toEqual(['W3', 'W4']);
  expect(failing({ delta: 0 }, 'kernel')).toEqual(['W1', 'W4']);
});

test('a width equal to the threshold does not allow probability', () => {
  const allowed = (critical) => resultOf({ critical }).probabilityAllowed;
  expect([allowed(0.3), allowed(0.31)]).toEqual([false, true]);
});
