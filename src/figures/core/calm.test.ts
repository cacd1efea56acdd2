import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { calmed } from './calm.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function listening(held) {
  const store = createStore(() => ({ held, value: 0 }));
  const heard = [];
  calmed(store).subscribe(({ value }) => heard.push(value));
  for (let value = 1; value <= 60; value++) {
    vi.advanceTimersByTime(16);
    store.setState({ value });
  }
  return { store, heard };
}

test('words follow every change made without a drag', () => {
  expect(listening(false).heard).toHaveLength(60);
});

test('words follow a drag several times a second, and catch up when the hand stops', () => {
  const { heard } = listening(true);
  expect(heard).toEqual([8, 16, 24, 32, 40, 48, 56]);
  vi.runAllTimers();
  expect(heard.at(-1)).toBe(60);
});

test('words catch up at once on release', () => {
  const { store, heard } = listening(true);
  store.setState({ held: false });
  expect(heard.at(-1)).toBe(60);
});
