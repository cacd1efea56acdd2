import { type ReactNode, useContext, useLayoutEffect, useRef } from 'react';
import { equal } from '../../numerics/equal.ts';
import { move } from './move.ts';
import { ShortcutContext } from './shortcut.ts';

/**
 * Marks that follow a drag without React. From the figure's state, `draw` gives them as plain SVG
 * (shapes.tsx), and `restOf` gives all that the rest of the picture depends on. A step is rendered
 * as usual if it changes that, or more of the marks than their places. A picture has one such group
 * at most.
 */
export function useMoving<State>(
  draw: (state: State) => ReactNode,
  restOf: (state: State) => unknown,
): ReactNode {
  const shortcut = useContext(ShortcutContext);
  const group = useRef<SVGGElement>(null);
  const moved = useRef(false);
  const state = shortcut.now() as State;
  const marks = draw(state);

  useLayoutEffect(() => {
    const elements = [...(group.current as Element).querySelectorAll('*')];
    // React wrote only what differs from its own last render.
    if (moved.current) move(elements, marks);
    moved.current = false;
    const rest = restOf(state);
    let shown = marks;
    shortcut.take = () => {
      const next = shortcut.now() as State;
      if (!equal(restOf(next), rest)) return false;
      const before = shown;
      shown = draw(next);
      moved.current = true;
      return move(elements, shown, before);
    };
    return () => {
      shortcut.take = undefined;
    };
  });
  return <g ref={group}>{marks}</g>;
}
