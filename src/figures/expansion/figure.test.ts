import { expect, test } from 'vitest';
import { downTo } from '../../ui/plot/marks.tsx';
import { areaWithin } from '../shared/area.fixture.ts';
import { compute } from './compute.ts';
import { settledOutline } from './Territory.tsx';

test.each([0, 0.075, 0.5, 0.8, 1])('the old π is drawn with area %d', (width) => {
  expect(areaWithin(downTo(settledOutline(width)))).toBeCloseTo(width, 12);
});

test('a region of no size takes no mass, and adds no width', () => {
  expect(compute({ size: 0, mass: 0.5, width: 0.2 })).toMatchObject({ oldMass: 1, newWidth: 0.2 });
});
