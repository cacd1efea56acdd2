import { useRef } from 'react';
import { equal } from '../numerics/equal.ts';

/** The same object for as long as its content is the same, so that a memo can depend on it. */
export function useSame<Value>(value: Value): Value {
  const last = useRef(value);
  if (!equal(value, last.current)) last.current = value;
  return last.current;
}
