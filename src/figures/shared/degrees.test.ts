import { expect, test } from 'vitest';
import { equals } from './degrees.ts';

test('a degree is shown as 0 or 1 only if it is', () => {
  expect([0, 1e-9, 0.004, 0.4, 0.996, 0.9999, 1].map((degree) => equals(degree))).toEqual([
    '= 0',
    '< 0.001',
    '= 0.004',
    '= 0.4',
    '= 0.996',
    '> 0.999',
    '= 1',
  ]);
});
