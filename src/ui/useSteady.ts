import { useState } from 'react';

/** Follows a value, except while a control is held. An axis built on it stays still in a drag. */
export function useSteady(value: number, held: boolean): number {
  const [steady, setSteady] = useState(value);
  if (!held && value !== steady) setSteady(value);
  return held ? steady : value;
}
