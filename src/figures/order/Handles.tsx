import type { ReactNode } from 'react';
import { Handle } from '../../ui/plot/Handle.tsx';
import { AXIS, parameters, STEP, type Values } from './parameters.ts';

interface HandlesProps {
  values: Values;
  set(change: Partial<Values>): void;
}

/** The peak of f, and the foot that has more room. */
export function TentHandles({ values: { peak, spread }, set }: HandlesProps): ReactNode {
  const side = peak + spread <= AXIS[1] ? 1 : -1;
  return (
    <>
      <Handle
        label="Peak of f"
        term="possibility"
        point={[peak, 1]}
        value={peak}
        range={AXIS}
        step={STEP}
        onChange={(to) => set({ peak: to })}
      />
      <Handle
        label="Spread of f"
        term="possibility"
        point={[peak + side * spread, 0]}
        value={spread}
        range={[
          parameters.spread.min,
          Math.min(parameters.spread.max, side > 0 ? AXIS[1] - peak : peak),
        ]}
        step={STEP}
        valueAt={([x]) => side * (x - peak)}
        onChange={(to) => set({ spread: to })}
      />
    </>
  );
}

/** Halfway down each side of g, or as far down as the plot shows. One side pushes the other. */
export function SideHandles({ values: { top, ramp }, set }: HandlesProps): ReactNode {
  return ['Left', 'Right'].map((name, i) => {
    const run = Math.min(ramp / 2, Math.abs(AXIS[i] - top[i]));
    const offset = i ? run : -run;
    return (
      <Handle
        key={name}
        label={`${name} side of g`}
        term="candidate"
        point={[top[i] + offset, 1 - run / ramp]}
        value={top[i]}
        range={AXIS}
        step={STEP}
        valueAt={([x]) => x - offset}
        onChange={(to) => set({ top: i ? [Math.min(top[0], to), to] : [to, Math.max(to, top[1])] })}
      />
    );
  });
}
