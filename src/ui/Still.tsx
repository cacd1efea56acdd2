import { memo, type ReactNode } from 'react';
import { equal } from '../numerics/equal.ts';

interface StillProps {
  /** All that the children and their handlers depend on. It is compared by content. */
  on: unknown;
  children: ReactNode;
}

/** A part of a picture that a drag elsewhere leaves alone. */
export const Still = memo(
  ({ children }: StillProps) => children,
  (before, after) => equal(before.on, after.on),
);
