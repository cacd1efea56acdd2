// Small dense kernels on plain arrays. A filter calls them tens of thousands of times a run, where
// a general package is many times slower (bench/kernels.js).

export type Vector = number[];
/** A list of rows. */
export type Matrix = Vector[];

export class SingularMatrix extends Error {}

export const zeros = (length: number): Vector => new Array<number>(length).fill(0);

export function matrixOf(rows: number, row: (i: number) => Vector): Matrix {
  const matrix: Matrix = [];
  for (let i = 0; i < rows; i++) matrix.push(row(i));
  return matrix;
}

export const diagonal = (entries: Vector): Matrix =>
  entries.map((entry, i) => entries.map((_, j) => (i === j ? entry : 0)));

export const identity = (n: number): Matrix => diagonal(zeros(n).fill(1));

export const transpose = (a: Matrix): Matrix => a[0].map((_, j) => a.map((row) => row[j]));

export const scaled = (a: Matrix, factor: number): Matrix =>
  a.map((row) => row.map((entry) => entry * factor));

/** [a b] */
export const beside = (a: Matrix, b: Matrix): Matrix => a.map((row, i) => row.concat(b[i]));

/** Adds sign · offset to every column. */
export const shifted = (a: Matrix, offset: Vector, sign = 1): Matrix =>
  a.map((row, i) => row.map((entry) => entry + sign * offset[i]));

export function dot(a: Vector, b: Vector, length = a.length): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[i] * b[i];
  return sum;
}

/** target += factor · source */
export function accumulate(target: Vector, factor: number, source: Vector): void {
  if (factor === 0) return;
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

export const apply = (a: Matrix, x: Vector): Vector => a.map((row) => dot(row, x));

export const multiply = (a: Matrix, b: Matrix): Matrix =>
  a.map((weights) => {
    const row = zeros(b[0].length);
    for (let k = 0; k < weights.length; k++) accumulate(row, weights[k], b[k]);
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

function rootOfPivot(pivot: number): number {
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
    for (let k = 0; k < i; k++) accumulate(row, -lower[i][k], solution[k]);
    const inverse = 1 / lower[i][i];
    for (let j = 0; j < row.length; j++) row[j] *= inverse;
  }
  return solution;
}

export const whiten = (lower: Matrix, x: Vector): Vector =>
  solveLower(lower, transpose([x])).map(([entry]) => entry);
