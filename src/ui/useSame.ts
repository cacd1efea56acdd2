import { useRef } from 'react';
import { equal } from '../numerics/equal.ts';

/** Gives back the last value that it was given, if the new one has the same content. */
export function useKeeper<Value>(): (value: Value) => Value {
  const last = useRef<Value>(undefined);
  return (value) => {
    if (!equal(value, last.current)) last.current = value;
    return last.current as Value;
  };
}

/** The same object for as long as its content is the same, so that a memo can depend on it. */
export const useSame = <Value>(value: Value): Value => useKeeper<Value>()(value);
