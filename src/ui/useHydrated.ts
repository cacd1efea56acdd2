import { useLayoutEffect, useState } from 'react';

/** False in a prerendered page, until its script has taken over. */
export function useHydrated(): boolean {
  const [hydrated, setHydrated] = useState(false);
  useLayoutEffect(() => setHydrated(true), []);
  return hydrated;
}
