import { type StoreApi, useStore } from 'zustand';
import { useKeeper } from '../../ui/useSame.ts';
import type { FigureState } from './instance.ts';

/** Part of a figure's state. The component is drawn again only when that part's content changes. */
export function useSelected<Part>(
  store: StoreApi<FigureState>,
  select: (state: FigureState) => Part,
): Part {
  const keep = useKeeper<Part>();
  return useStore(store, (state) => keep(select(state)));
}
