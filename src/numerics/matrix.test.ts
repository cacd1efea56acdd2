import * as math from 'mathjs';
import { expect, test } from 'vitest';
import { expectClose } from '../../reference/cases.ts';
import {
  cholesky,
  gram,
  multiply,
  outer,
  SingularMatrix,
  solveLower,
  triangularise,
} from './matrix.ts';
import { normalDraws } from './random.ts';
import { decomposeRows } from './singular-values.ts';

const tight = { abs: 1e-10, rel: 1e-10 };
const ascending = (list) => list.toSorted((a, b) => a - b);

test.each([1, 2, 3, 7, 10])('the kernels agree with mathjs on %i rows', (n) => {
  const draw = normalDraws(n);
  const random = (rows, columns) => math.zeros([rows, columns]).map((row) => row.map(draw));
  const [a, b] = [random(n, n + 4), random(n + 4, 3)];
  const square = math.multiply(a, math.transpose(a));
  expectClose(multiply(a, b), math.multiply(a, b), tight);
  expectClose(outer(a, math.transpose(b)), math.multiply(a, b), tight);
  expectClose(gram(a), square, tight);

  const lower = cholesky(square);
  expectClose(math.multiply(lower, math.transpose(lower)), square, tight);
  expectClose(triangularise(a), lower, tight);
  expectClose(solveLower(lower, a), math.multiply(math.inv(lower), a), tight);

  const { rotation, rows, squares } = decomposeRows(a);
  expectClose(ascending(squares), ascending(math.eigs(square).values), tight);
  expectClose(rows, math.multiply(rotation, a), tight);
});

test('triangularise keeps an axis that a aᵀ would round away', () => {
  expectClose(
    triangularise([
      [1, 0],
      [1, 1e-12],
    ])[1][1],
    1e-12,
    { rel: 1e-12 },
  );
});

test('a matrix that is not positive definite is reported', () => {
  expect(() =>
    cholesky([
      [1, 2],
      [2, 1],
    ]),
  ).toThrow(SingularMatrix);
  expect(() => triangularise([[Number.NaN]])).toThrow(SingularMatrix);
});
