import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber, readNumbers } from './numbers.ts';

test.each([
  ['2,5', 2.5],
  [' 2.5 ', 2.5],
  ['0,125', 0.125],
  [',5', 0.5],
  ['−3', -3],
  ['+1E6', 1e6],
  ['1,5e−3', 0.0015],
  ['-0', 0],
  ['1,000,000', 1e6],
])('reads “%s” as %d', (text, value) => {
  expect(readNumber(text)).toBe(value);
});

test.each(['abc', '1.2.3', '0x10', 'NaN', 'Infinity', '1 2', '2 m', '1,00,000', '10²'])(
  'refuses “%s”',
  (text) => expect(() => readNumber(text)).toThrow(/is not a number/),
);

test('says what is wrong with nothing, and with too much', () => {
  expect(() => readNumber(' ')).toThrow('it needs a number');
  expect(() => readNumber('1e999')).toThrow('“1e999” is too large');
});

test('does not guess whether a comma marks thousands', () => {
  expect(() => readNumber('1,250')).toThrow('could mean 1250 or 1.250');
  expect(() => readNumbers('1,200,300')).toThrow('could mean 1200300 or 1 200 300');
});

test('every double survives being written and read', async () => {
  const doubles = fc.double({ noNaN: true, noDefaultInfinity: true });
  await fc.assert(
    fc.property(doubles, (x) => readNumber(String(x)) === x),
    { seed: 1 },
  );
});

test.each([
  '1.5 2 -3',
  '1.5, 2, -3',
  '1.5,2,-3',
  '1,5; 2; −3',
  '1,5;2;-3',
  '1,5\r\n2\r\n-3\r\n',
  '1.5\t2\t-3',
  '[1.5, 2, -3]',
  '1.5, 2, -3,',
  '1.5 , 2 , -3',
])('reads the list %j', (text) => {
  expect(readNumbers(text)).toEqual([1.5, 2, -3]);
});

test('a lone “1,5” is ambiguous, unless two numbers are needed', () => {
  expect(() => readNumbers('1,5')).toThrow('could mean 1.5 or 1 5');
  expect(readNumbers('1,5', 2)).toEqual([1, 5]);
});
