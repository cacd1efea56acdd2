import { useRef } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { FigureState } from './instance.ts';
import { equal } from './stages.ts';

/** Gives back the last value that it was given, if the new one has the same content. */
function useKeeper<Value>(): (value: Value) => Value {
  const last = useRef<Value>(undefined);
  return (value) => {
    if (!equal(value, last.current)) last.current = value;
    return last.current as Value;
  };
}

/** The same object for as long as its content is the same, so that a memo can depend on it. */
export const useSame = <Value>(value: Value): Value => useKeeper<Value>()(value);

/** Part of a figure's state. The component is drawn again only when that part's content changes. */
export function useSelected<Part>(
  store: StoreApi<FigureState>,
  select: (state: FigureState) => Part,
): Part {
  const keep = useKeeper<Part>();
  return useStore(store, (state) => keep(select(state)));
}
