import { dot, identity, type Matrix, type Vector, vectorOf } from './matrix.ts';

export interface RowDecomposition {
  /** An orthogonal matrix. */
  rotation: Matrix;
  /** rotation · a, whose rows are orthogonal to each other. */
  rows: Matrix;
  /** Their squared lengths: the squared singular values, in no order. */
  squares: Vector;
}

const MOST_SWEEPS = 30;

function rotate(a: Vector, b: Vector, cos: number, sin: number): void {
  for (let k = 0; k < a.length; k++) {
    const first = a[k];
    a[k] = cos * first - sin * b[k];
    b[k] = sin * first + cos * b[k];
  }
}

/** The singular value decomposition of a matrix with few rows, by one-sided Jacobi rotations. */
export function decomposeRows(a: Matrix): RowDecomposition {
  const rows = a.map((row) => row.slice());
  const rotation = identity(a.length);
  for (let sweep = 0, turned = true; turned && sweep < MOST_SWEEPS; sweep++) {
    turned = false;
    for (let i = 0; i < rows.length; i++) {
      for (let j = i + 1; j < rows.length; j++) {
        const first = dot(rows[i], rows[i]);
        const second = dot(rows[j], rows[j]);
        const overlap = dot(rows[i], rows[j]);
        if (!(Math.abs(overlap) > 1e-14 * Math.sqrt(first * second))) continue;
        const cotangent = (second - first) / (2 * overlap);
        const tan =
          (cotangent < 0 ? -1 : 1) / (Math.abs(cotangent) + Math.sqrt(1 + cotangent ** 2));
        const cos = 1 / Math.sqrt(1 + tan * tan);
        rotate(rows[i], rows[j], cos, tan * cos);
        rotate(rotation[i], rotation[j], cos, tan * cos);
        turned = true;
      }
    }
  }
  return { rotation, rows, squares: vectorOf(rows.map((row) => dot(row, row))) };
}
