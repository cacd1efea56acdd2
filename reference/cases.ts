import { expect } from 'vitest';
import values from './values.json' with { type: 'json' };

export function casesOf(kind) {
  const cases = values.cases.filter((entry) => entry.kind === kind);
  if (cases.length === 0) throw new Error(`No reference case of kind ${kind}`);
  return cases;
}

/** Compares numbers at any depth: |got − expected| ≤ abs + rel |expected|. */
export function expectClose(got, expected, { abs = 0, rel = 0 }, path = 'value') {
  if (typeof expected === 'number') {
    expect(Math.abs(got - expected), `${path}: ${got} against ${expected}`).toBeLessThanOrEqual(
      abs + rel * Math.abs(expected),
    );
  } else if (typeof expected === 'string') {
    expect(String(got), path).toBe(expected);
  } else {
    if (Array.isArray(expected)) expect(got, path).toHaveLength(expected.length);
    for (const key of Object.keys(expected)) {
      expectClose(got[key], expected[key], { abs, rel }, `${path}.${key}`);
    }
  }
}

export function expectCase(got, { expected, tolerance }) {
  for (const key of Object.keys(expected)) {
    expectClose(got[key], expected[key], tolerance.perKey?.[key] ?? tolerance, key);
  }
}
