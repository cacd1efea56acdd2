/** Within these magnitudes no square or product in the library overflows. */
export const LARGEST = 1e50;
export const SMALLEST = 1e-50;

export function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'bigint' ? `${value}n` : String(value);
}

export function checkNumber(name: string, value: number, min = -LARGEST, max = LARGEST): void {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    throw new RangeError(`${name} must be a number from ${min} to ${max}, but is ${show(value)}.`);
  }
}

export function checkInteger(name: string, value: number, min: number, max: number): void {
  checkNumber(name, value, min, max);
  if (!Number.isInteger(value)) {
    throw new RangeError(`${name} must be a whole number, but is ${value}.`);
  }
}

export function checkLength(name: string, list: ArrayLike<unknown>, min: number, max = min): void {
  if (typeof list !== 'object' || !(list?.length >= min && list.length <= max)) {
    const wanted = min === max ? min : `${min} to ${max}`;
    const seen =
      typeof list === 'object' && list?.length >= 0 ? `has ${list.length}` : `is ${show(list)}`;
    throw new RangeError(`${name} must be a list of ${wanted}, but ${seen}.`);
  }
}

export function checkNumbers(name: string, list: ArrayLike<number>, min: number, max = min): void {
  checkLength(name, list, min, max);
  for (let i = 0; i < list.length; i++) {
    // The name of an entry is only built for one that fails.
    if (typeof list[i] !== 'number' || !(Math.abs(list[i]) <= LARGEST)) {
      checkNumber(`${name}[${i}]`, list[i]);
    }
  }
}

export function unknownOption(name: string, value: unknown, options: readonly string[]): never {
  throw new RangeError(`${name} must be one of ${options.join(', ')}, but is ${show(value)}.`);
}
