import type { StoreApi } from 'zustand/vanilla';

// Milliseconds. Digits that change faster than this cannot be read.
const PAUSE = 125;

/**
 * The same store, for words and tables. During a drag its listeners hear only now and then, which
 * leaves each frame to the picture. They always hear the last change.
 */
export function calmed<State extends { held: boolean }>(store: StoreApi<State>): StoreApi<State> {
  const listeners = new Set<(state: State, before: State) => void>();
  let told = store.getState();
  let toldAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tell(): void {
    clearTimeout(timer);
    timer = undefined;
    const before = told;
    told = store.getState();
    toldAt = performance.now();
    for (const listener of listeners) listener(told, before);
  }

  // Telling them along with a change shares its frame. The timer is for a hand that stops.
  store.subscribe(({ held }) => {
    if (!held || performance.now() - toldAt > PAUSE) tell();
    else timer ??= setTimeout(tell, PAUSE);
  });
  return {
    ...store,
    getInitialState: () => store.getInitialState(),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
