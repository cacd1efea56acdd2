// Small dense kernels on plain arrays. A filter calls them tens of thousands of times a run, where
// a general package is many times slower (bench/kernels.js).

export type Vector = number[];
/** A list of rows. */
export type Matrix = Vector[];

export class SingularMatrix extends Error {}

// An engine stores an array as integers, doubles or boxed values, by what it has held, and a loop
// that meets more than one kind runs several times slower. Every vector is cut from this one.
const DOUBLES = [0.5];
DOUBLES[0] = 0;

export function zeros(length: number): Vector {
  while (DOUBLES.length < length) DOUBLES.push(0);
  return DOUBLES.slice(0, length);
}

/** A vector of any numbers, in the form that the kernels are quickest on. */
export function vectorOf(entries: ArrayLike<number>): Vector {
  const vector = zeros(entries.length);
  for (let i = 0; i < entries.length; i++) vector[i] = entries[i];
  return vector;
}

/** factor · x + offset */
export function affine(x: Vector, factor: number, offset = 0): Vector {
  const result = x.slice();
  for (let i = 0; i < result.length; i++) result[i] = factor * result[i] + offset;
  return result;
}

export function largest(x: Vector): number {
  let most = -Infinity;
  for (let i = 0; i < x.length; i++) if (!(x[i] <= most)) most = x[i];
  return most;
}

export function matrixOf(rows: number, row: (i: number) => Vector): Matrix {
  const matrix: Matrix = [];
  for (let i = 0; i < rows; i++) matrix.push(row(i));
  return matrix;
}

export function diagonal(entries: Vector): Matrix {
  const matrix = matrixOf(entries.length, () => zeros(entries.length));
  for (let i = 0; i < entries.length; i++) matrix[i][i] = entries[i];
  return matrix;
}

export const identity = (n: number): Matrix => diagonal(affine(zeros(n), 0, 1));

export function transpose(a: Matrix): Matrix {
  const turned = matrixOf(a[0].length, () => zeros(a.length));
  for (let i = 0; i < a.length; i++) for (let j = 0; j < turned.length; j++) turned[j][i] = a[i][j];
  return turned;
}

export const scaled = (a: Matrix, factor: number): Matrix => a.map((row) => affine(row, factor));

/** [a b] */
export const beside = (a: Matrix, b: Matrix): Matrix => a.map((row, i) => row.concat(b[i]));

/** Adds sign · offset to every column. */
export const shifted = (a: Matrix, offset: Vector, sign = 1): Matrix =>
  a.map((row, i) => affine(row, 1, sign * offset[i]));

export function dot(a: Vector, b: Vector, length = a.length): number {
  // Two sums, so that each addition need not wait for the one before.
  let even = length % 2 ? a[length - 1] * b[length - 1] : 0;
  let odd = 0;
  for (let i = 1; i < length; i += 2) {
    even += a[i - 1] * b[i - 1];
    odd += a[i] * b[i];
  }
  return even + odd;
}

/** target += factor · source */
export function accumulate(target: Vector, factor: number, source: Vector): void {
  if (factor === 0) return;
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

/** target += sign · Σ weights[k] · rows[k] over the first `count` rows, three to a pass. */
export function combine(
  target: Vector,
  weights: Vector,
  rows: Matrix,
  count: number,
  sign = 1,
): void {
  let k = count;
  while (k > 0 && weights[k - 1] === 0) k--;
  for (; k >= 3; k -= 3) {
    const a = rows[k - 1];
    const b = rows[k - 2];
    const c = rows[k - 3];
    const wa = sign * weights[k - 1];
    const wb = sign * weights[k - 2];
    const wc = sign * weights[k - 3];
    for (let i = 0; i < target.length; i++) target[i] += wa * a[i] + wb * b[i] + wc * c[i];
  }
  for (; k > 0; k--) accumulate(target, sign * weights[k - 1], rows[k - 1]);
}

export function apply(a: Matrix, x: Vector): Vector {
  const product = zeros(a.length);
  for (let i = 0; i < a.length; i++) product[i] = dot(a[i], x);
  return product;
}

export const multiply = (a: Matrix, b: Matrix): Matrix =>
  a.map((weights) => {
    const row = zeros(b[0].length);
    combine(row, weights, b, weights.length);
    return row;
  });

/** a bᵀ */
export const outer = (a: Matrix, b: Matrix): Matrix => a.map((row) => apply(b, row));

/** a aᵀ */
export function gram(a: Matrix): Matrix {
  const product = matrixOf(a.length, () => zeros(a.length));
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j <= i; j++) {
      product[i][j] = dot(a[i], a[j]);
      product[j][i] = product[i][j];
    }
  }
  return product;
}

/** The squared length of each column. */
export function squaredLengths(a: Matrix): Vector {
  const sums = zeros(a[0].length);
  for (const row of a) for (let j = 0; j < row.length; j++) sums[j] += row[j] * row[j];
  return sums;
}

export function rootOfPivot(pivot: number): number {
  if (!(pivot > 0 && pivot < Infinity)) throw new SingularMatrix('a factorisation failed');
  return Math.sqrt(pivot);
}

/** The lower-triangular L with L Lᵀ = a. */
export function cholesky(a: Matrix): Matrix {
  const lower = matrixOf(a.length, () => zeros(a.length));
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j <= i; j++) {
      const rest = a[i][j] - dot(lower[i], lower[j], j);
      lower[i][j] = i === j ? rootOfPivot(rest) : rest / lower[j][j];
    }
  }
  return lower;
}

/**
 * The lower-triangular L with L Lᵀ = a aᵀ, by modified Gram–Schmidt.
 * Forming a aᵀ first would square the condition number and lose a thin ellipsoid's short axes.
 */
export function triangularise(a: Matrix): Matrix {
  const rest = a.map((row) => row.slice());
  const lower = matrixOf(a.length, () => zeros(a.length));
  for (let j = 0; j < a.length; j++) {
    const length = rootOfPivot(dot(rest[j], rest[j]));
    lower[j][j] = length;
    for (let i = j + 1; i < a.length; i++) {
      lower[i][j] = dot(rest[i], rest[j]) / length;
      accumulate(rest[i], -lower[i][j] / length, rest[j]);
    }
  }
  return lower;
}

/** L⁻¹ b for a lower-triangular L. */
export function solveLower(lower: Matrix, b: Matrix): Matrix {
  const solution = b.map((row) => row.slice());
  for (let i = 0; i < lower.length; i++) {
    const row = solution[i];
    combine(row, lower[i], solution, i, -1);
    const inverse = 1 / lower[i][i];
    for (let j = 0; j < row.length; j++) row[j] *= inverse;
  }
  return solution;
}

export const whiten = (lower: Matrix, x: Vector): Vector =>
  transpose(solveLower(lower, transpose([x])))[0];
