import { useEffectEvent, useLayoutEffect, useReducer } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { equal } from '../../numerics/equal.ts';
import { useSame } from '../../ui/useSame.ts';
import type { FigureState } from './instance.ts';

type Store = StoreApi<FigureState>;

/** Not zustand's `useStore`, which schedules an effect, and a task for it, at every change. */
export function useRedraw(store: Store, outdatedBy: (state: FigureState) => boolean): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const check = useEffectEvent(() => outdatedBy(store.getState()) && redraw());
  useLayoutEffect(() => {
    check();
    return store.subscribe(check);
  }, [store]);
}

/** Part of a figure's state. The component is drawn again only when that part's content changes. */
export function useSelected<Part>(store: Store, select: (state: FigureState) => Part): Part {
  const part = useSame(select(store.getState()));
  useRedraw(store, (state) => !equal(select(state), part));
  return part;
}
