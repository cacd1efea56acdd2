import type { ReactNode } from 'react';
import type { Trapezoid } from '../../possibility/trapezoids.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import type { Term } from '../../ui/terms.ts';

interface TrapezoidHandlesProps {
  trapezoid: Trapezoid;
  /** What the trapezoid is called, such as "observation 2". */
  of: string;
  term: Term;
  onChange(trapezoid: Trapezoid): void;
}

/** The two ends of the flat top and the foot of a ramp, for a trapezoid on [0, 1]. */
export function TrapezoidHandles({
  trapezoid,
  of,
  term,
  onChange,
}: TrapezoidHandlesProps): ReactNode {
  const { a, b, delta } = trapezoid;
  const common = { term, range: [0, 1], step: 0.01 } as const;
  return (
    <>
      <Handle
        {...common}
        label={`Left end of ${of}`}
        point={[a, 1]}
        value={a}
        onChange={(to) => onChange({ a: to, b: Math.max(b, to), delta })}
      />
      <Handle
        {...common}
        label={`Right end of ${of}`}
        point={[b, 1]}
        value={b}
        onChange={(to) => onChange({ a: Math.min(a, to), b: to, delta })}
      />
      <Handle
        {...common}
        label={`Ramp of ${of}`}
        point={[b + delta, 0]}
        value={delta}
        valueAt={([x]) => x - b}
        onChange={(to) => onChange({ a, b, delta: to })}
      />
    </>
  );
}
