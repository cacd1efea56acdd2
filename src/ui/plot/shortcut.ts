import { createContext } from 'react';

/** A picture's way to show the next step of a drag with no render. False means that it cannot. */
export interface Shortcut {
  take?(next: unknown): boolean;
}

export const ShortcutContext = createContext<Shortcut>({});
