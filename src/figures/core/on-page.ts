import { createContext, useContext } from 'react';
import type { Values } from './declaration.ts';
import type { Instance } from './instance.ts';

/** What a page's prose may ask of the figures on that page. */
export interface OnPage {
  /** Absent if the figure's code did not arrive. */
  instanceOf(id: string): Instance | undefined;
  linkTo(id: string, values: Values): string;
}

export const OnPageContext = createContext<OnPage | null>(null);
export const useOnPage = (): OnPage => useContext(OnPageContext) as OnPage;
