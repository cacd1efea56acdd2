import { createContext, useContext } from 'react';
import type { LoadedPage } from './load-page.ts';

/** A new object for each link followed, even within a page, so that figures read the address again. */
export interface Visit {
  page: LoadedPage;
  /** The link that was followed, if it is on this page. */
  from?: HTMLAnchorElement;
}

export const VisitContext = createContext<Visit | null>(null);
export const useVisit = (): Visit => useContext(VisitContext) as Visit;
