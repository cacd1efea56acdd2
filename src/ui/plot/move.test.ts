import { Fragment, createElement as h } from 'react';
import { expect, test } from 'vitest';
import { move } from './move.ts';

const marks = ({ line = { x1: '1%' }, words = 'c', x = '5%', key, dots = 1 } = {}) =>
  h(
    Fragment,
    null,
    false,
    h('g', { key }, h('line', line), h('text', { x }, words)),
    Array.from({ length: dots }, (_, i) => h('polyline', { key: i, points: '0,0' })),
  );

function written(after, before) {
  const writes = [];
  const elements = ['g', 'line', 'text', 'polyline'].map((tag) => ({
    setAttribute: (name, value) => writes.push(`${tag} ${name}=${value}`),
  }));
  return move(elements, after, before) && writes;
}

test('writes only the places that changed, or all of them if it is not told what is shown', () => {
  expect(written(marks({ x: '6%' }), marks())).toEqual(['text x=6%']);
  expect(written(marks())).toEqual(['line x1=1%', 'text x=5%', 'polyline points=0,0']);
});

test.each([
  { words: 'd' },
  { dots: 2 },
  { key: 'other' },
  { line: { x1: '1%', className: 'faint' } },
  { line: { x1: '1%', x2: '2%' } },
  { line: { x1: undefined } },
  { line: {} },
])('leaves %j to a render', (change) => {
  expect(written(marks(change), marks())).toBe(false);
});
