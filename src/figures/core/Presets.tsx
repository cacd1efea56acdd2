import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { equal } from '../../numerics/equal.ts';
import type { Values } from './declaration.ts';
import type { Instance } from './instance.ts';
import { changed, defaultsOf } from './values.ts';

interface PresetsProps {
  instance: Instance;
  onChoose(state: Values): void;
}

/** A button for each preset. It follows the calm store, since a drag often passes through one. */
export function Presets({ instance: { figure, calm }, onChoose }: PresetsProps): ReactNode {
  const values = useStore(calm, (state) => state.values);
  const presets = useMemo(
    () =>
      Object.entries(figure.presets).map(
        ([label, change]) => [label, changed(figure, defaultsOf(figure), change)] as const,
      ),
    [figure],
  );
  return presets.map(([label, state]) => (
    <button
      key={label}
      type="button"
      className="chip"
      aria-pressed={equal(values, state)}
      onClick={() => onChoose(state)}
    >
      {label}
    </button>
  ));
}
