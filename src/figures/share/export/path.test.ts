import { expect, test } from 'vitest';
import { transformPath } from './path.ts';

const STRETCH = { a: 2, b: 0, c: 0, d: 10, e: 1, f: 0 };

test.each([
  ['absolute lines and curves', 'M0,1L2,-3C0,0,1,1,2,2Z', 'M1 10L5 -30C1 0 3 10 5 20Z'],
  ['relative and one-way lines', 'm1 1h2v-1H0V3l1-.5', 'M3 10L7 10L7 0L1 0L1 30L3 25'],
  ['a move after a closed shape', 'M1 1L2 2zm1 0 1 1', 'M3 10L5 20ZM5 10L7 20'],
  ['exponents', 'M1e-7,1E1', 'M1 100'],
  ['arcs', 'M0 0a1 1 0 0 1 2 0', 'M1 0A2 10 0 0 1 5 0'],
])('%s are stretched', (_, data, stretched) => {
  expect(transformPath(data, STRETCH)).toBe(stretched);
});
