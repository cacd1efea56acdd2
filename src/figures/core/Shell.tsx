import type { KeyboardEvent, ReactNode } from 'react';
import { useHydrated } from '../../ui/useHydrated.ts';
import type { Instance } from './instance.ts';
import { useSelected } from './useSelected.ts';

interface ShellProps {
  instance: Instance;
  /** Whether it has no controls. */
  bare: boolean;
  children: ReactNode;
}

/** A slide deck would otherwise turn its page on the keys that move a control. */
function keepKeys(event: KeyboardEvent): void {
  if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
}

/** A figure's outermost element. It follows the figure's work without redrawing what it holds. */
export function Shell({ instance, bare, children }: ShellProps): ReactNode {
  const { id, title } = instance.figure;
  const live = useHydrated();
  const { busy, slow } = useSelected(instance.store, ({ progress, slow }) => ({
    busy: progress !== null,
    slow: progress !== null && slow,
  }));
  return (
    <fieldset
      className={`figure ${id}-figure`}
      aria-label={title}
      data-bare={bare || undefined}
      data-live={live || undefined}
      data-busy={busy || undefined}
      data-slow={slow || undefined}
      disabled={!live}
      onKeyDown={keepKeys}
    >
      {children}
    </fieldset>
  );
}
