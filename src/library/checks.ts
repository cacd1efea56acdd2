// Checks for the package's callers. The figures skip them, as their parameters are already in range.
import { checkLength, checkNumber, checkNumbers, show } from '../numerics/checks.ts';
import { largest, type Matrix, vectorOf } from '../numerics/matrix.ts';

/** An array or a typed array. */
export type Numbers = ArrayLike<number>;

export const MOST_POINTS = 1_000_000;
const ROUND_OFF = 1e-12;

/** A copy of a list of `length` numbers, or of any length up to the limit. */
export function numbers(
  name: string,
  list: Numbers,
  length?: number,
  min?: number,
  max?: number,
): number[] {
  checkNumbers(name, list, length ?? 1, length ?? MOST_POINTS);
  const copy = vectorOf(list);
  const stray = copy.findIndex((x) => x < (min ?? x) || x > (max ?? x));
  if (stray >= 0) checkNumber(`${name}[${stray}]`, copy[stray], min, max);
  return copy;
}

/** Numbers from 0 to 1. */
export const heights = (name: string, list: Numbers, length?: number): number[] =>
  numbers(name, list, length, 0, 1);

/** Heights whose largest is 1. One that misses by round-off is made exact. */
export function possibilities(name: string, list: Numbers, length?: number): number[] {
  const copy = heights(name, list, length);
  const peak = largest(copy);
  if (peak < 1 - ROUND_OFF) {
    const fix = peak > 0 ? `Divide them all by ${peak}.` : 'Some point must be possible.';
    throw new RangeError(`The largest of ${name} must be 1, but is ${peak}. ${fix}`);
  }
  return peak === 1 ? copy : copy.map((height) => height / peak);
}

/** Heights that add up to 1. */
export function chances(name: string, list: Numbers, length?: number): number[] {
  const copy = heights(name, list, length);
  const total = copy.reduce((sum, chance) => sum + chance);
  if (Math.abs(total - 1) > 1e-9) {
    throw new RangeError(
      `${name} must add up to 1, but add up to ${total}. Divide them by their sum.`,
    );
  }
  return copy;
}

/** Whether each of so many points is in an event, which lists its members by index. */
export function membership(name: string, event: Numbers, count: number): boolean[] {
  checkLength(name, event, 0, MOST_POINTS);
  const inside = new Array<boolean>(count).fill(false);
  for (let i = 0; i < event.length; i++) {
    if (!Number.isInteger(event[i]) || event[i] < 0 || event[i] >= count) {
      throw new RangeError(
        `${name}[${i}] must be an index from 0 to ${count - 1}, but is ${show(event[i])}.`,
      );
    }
    inside[event[i]] = true;
  }
  return inside;
}

/** A copy of a list of `count` lists, each of `length` numbers. */
export function rows(
  name: string,
  lists: ArrayLike<Numbers>,
  count: number,
  length: number,
): Matrix {
  checkLength(name, lists, count);
  return Array.from(lists, (list, i) => numbers(`${name}[${i}]`, list, length));
}

export function checkFunction(name: string, value: unknown, shape: string): void {
  if (typeof value !== 'function') {
    throw new TypeError(`${name} must be a function ${shape}, but is ${show(value)}.`);
  }
}

export function checkObject(name: string, input: object, needed: string): void {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new TypeError(`${name} must be an object { ${needed} }, but is ${show(input)}.`);
  }
}

/** An object with none but the known fields, so that a misspelt option is not passed over. */
export function checkFields(name: string, input: object, known: readonly string[]): void {
  checkObject(name, input, known.join(', '));
  const stray = Object.keys(input).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new RangeError(`${name} has no field "${stray}". Its fields are ${known.join(', ')}.`);
  }
}
