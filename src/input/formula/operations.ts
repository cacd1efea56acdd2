// The allow-list: all that a formula can do. The common operations each have a loop of their own,
// which the engine compiles to bare arithmetic; a shared loop pays for a call on every row.
import gammaln from '@stdlib/math-base-special-gammaln';
import { normalCdf } from '../../numerics/normal.ts';

type Cells = Float64Array;
export type Loop = (n: number, out: Cells, a: Cells, b: Cells, c: Cells) => void;

/**
 * The commonest loops take this many rows a turn, which halves their time: V8 checks each array
 * again at every turn. Their cells must be padded to a multiple of it.
 */
export const STRIDE = 4;

/** 0 times anything is 0, as y log f needs where both are 0. */
function times(a: number, b: number): number {
  const product = a * b;
  return Number.isNaN(product) && (a === 0 || b === 0) ? 0 : product;
}

const each =
  (f: (a: number, b: number) => number): Loop =>
  (n, out, a, b) => {
    for (let i = 0; i < n; i++) out[i] = f(a[i], b[i]);
  };

/** A comparison with something undefined is undefined too, and not false. */
const test = (holds: (a: number, b: number) => boolean): Loop =>
  each((a, b) => (Number.isNaN(a) || Number.isNaN(b) ? Number.NaN : Number(holds(a, b))));

const OF_ONE = {
  abs(n, out, a) {
    for (let i = 0; i < n; i += STRIDE) {
      out[i] = Math.abs(a[i]);
      out[i + 1] = Math.abs(a[i + 1]);
      out[i + 2] = Math.abs(a[i + 2]);
      out[i + 3] = Math.abs(a[i + 3]);
    }
  },
  sqrt(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = Math.sqrt(a[i]);
  },
  exp(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = Math.exp(a[i]);
  },
  log(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = Math.log(a[i]);
  },
  logistic(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = 1 / (1 + Math.exp(-a[i]));
  },
  softplus(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = Math.max(a[i], 0) + Math.log1p(Math.exp(-Math.abs(a[i])));
  },
  log2: each(Math.log2),
  log10: each(Math.log10),
  log1p: each(Math.log1p),
  expm1: each(Math.expm1),
  lgamma: each(gammaln),
  pnorm: each(normalCdf),
  sin: each(Math.sin),
  cos: each(Math.cos),
  tan: each(Math.tan),
  asin: each(Math.asin),
  acos: each(Math.acos),
  atan: each(Math.atan),
  sinh: each(Math.sinh),
  cosh: each(Math.cosh),
  tanh: each(Math.tanh),
  sign: each(Math.sign),
  floor: each(Math.floor),
  ceil: each(Math.ceil),
} satisfies Record<string, Loop>;

export const OPERATIONS = {
  ...OF_ONE,
  add(n, out, a, b) {
    for (let i = 0; i < n; i += STRIDE) {
      out[i] = a[i] + b[i];
      out[i + 1] = a[i + 1] + b[i + 1];
      out[i + 2] = a[i + 2] + b[i + 2];
      out[i + 3] = a[i + 3] + b[i + 3];
    }
  },
  subtract(n, out, a, b) {
    for (let i = 0; i < n; i += STRIDE) {
      out[i] = a[i] - b[i];
      out[i + 1] = a[i + 1] - b[i + 1];
      out[i + 2] = a[i + 2] - b[i + 2];
      out[i + 3] = a[i + 3] - b[i + 3];
    }
  },
  multiply(n, out, a, b) {
    for (let i = 0; i < n; i += STRIDE) {
      out[i] = times(a[i], b[i]);
      out[i + 1] = times(a[i + 1], b[i + 1]);
      out[i + 2] = times(a[i + 2], b[i + 2]);
      out[i + 3] = times(a[i + 3], b[i + 3]);
    }
  },
  divide(n, out, a, b) {
    for (let i = 0; i < n; i += STRIDE) {
      out[i] = a[i] / b[i];
      out[i + 1] = a[i + 1] / b[i + 1];
      out[i + 2] = a[i + 2] / b[i + 2];
      out[i + 3] = a[i + 3] / b[i + 3];
    }
  },
  pow(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] ** b[i];
  },
  square(n, out, a) {
    for (let i = 0; i < n; i += STRIDE) {
      out[i] = a[i] * a[i];
      out[i + 1] = a[i + 1] * a[i + 1];
      out[i + 2] = a[i + 2] * a[i + 2];
      out[i + 3] = a[i + 3] * a[i + 3];
    }
  },
  unaryMinus(n, out, a) {
    for (let i = 0; i < n; i++) out[i] = -a[i];
  },
  min(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = Math.min(a[i], b[i]);
  },
  max(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = Math.max(a[i], b[i]);
  },
  if(n, out, a, b, c) {
    for (let i = 0; i < n; i++) out[i] = a[i] ? b[i] : a[i] === 0 ? c[i] : Number.NaN;
  },
  smaller(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] < b[i] ? 1 : a[i] >= b[i] ? 0 : Number.NaN;
  },
  smallerEq(n, out, a, b) {
    for (let i = 0; i < n; i++) out[i] = a[i] <= b[i] ? 1 : a[i] > b[i] ? 0 : Number.NaN;
  },
  larger: test((a, b) => a > b),
  largerEq: test((a, b) => a >= b),
  equal: test((a, b) => a === b),
  unequal: test((a, b) => a !== b),
  and: test((a, b) => a !== 0 && b !== 0),
  or: test((a, b) => a !== 0 || b !== 0),
} satisfies Record<string, Loop>;

export type Operator = keyof typeof OPERATIONS;

/** What may be called by name, and with how many arguments. */
export const FUNCTIONS = new Map<string, [op: Operator, fewest: number, most: number]>([
  ...Object.keys(OF_ONE).map((op): [string, [Operator, 1, 1]] => [op, [op as Operator, 1, 1]]),
  ['ln', ['log', 1, 1]],
  ['sigmoid', ['logistic', 1, 1]],
  ['pow', ['pow', 2, 2]],
  ['min', ['min', 2, 100]],
  ['max', ['max', 2, 100]],
  ['if', ['if', 3, 3]],
  ['ifelse', ['if', 3, 3]],
]);
