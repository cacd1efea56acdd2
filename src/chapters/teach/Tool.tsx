import type { ComponentProps, ReactNode } from 'react';
import { useHydrated } from '../../ui/useHydrated.ts';

/** A button of this page. `first` marks the one that most readers want. */
export function Tool({
  first,
  disabled,
  ...rest
}: ComponentProps<'button'> & { first?: boolean }): ReactNode {
  const live = useHydrated();
  return (
    <button
      type="button"
      className={first ? 'tool first' : 'tool'}
      disabled={disabled || !live}
      {...rest}
    />
  );
}
