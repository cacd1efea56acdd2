import { createContext } from 'react';

/** Lets a picture show a step of a drag with no render. */
export interface Shortcut {
  /** The figure's state, which is then ahead of the view's props. */
  now(): unknown;
  /** Shows that state, or returns false if it takes a render. */
  take?(): boolean;
}

export const ShortcutContext = createContext<Shortcut>({ now: () => undefined });
