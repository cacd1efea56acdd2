import { useRef } from 'react';
import { useStore } from 'zustand';
import type { FigureState, Instance } from './instance.ts';
import { equal } from './stages.ts';

/** Part of a figure's state. The component is drawn again only when that part's content changes. */
export function useSelected<Part>(instance: Instance, select: (state: FigureState) => Part): Part {
  const last = useRef<Part>(undefined);
  return useStore(instance.store, (state) => {
    const part = select(state);
    if (!equal(part, last.current)) last.current = part;
    return last.current as Part;
  });
}
