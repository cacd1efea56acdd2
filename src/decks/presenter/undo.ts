import type { Values } from '../../figures/core/declaration.ts';
import type { Instance } from '../../figures/core/instance.ts';

// Milliseconds. Changes closer than this are one move: a held key, or a figure that is playing.
const PAUSE = 300;

export interface Moves {
  any(): boolean;
  undo(): void;
  forget(): void;
}

/** Records a figure's moves. A whole drag is one, however long it rests on the way. */
export function recordMoves(instance: Instance): Moves {
  const past: Values[] = [];
  let movingUntil = 0;
  let undoing = false;

  instance.store.subscribe(({ values, held }, before) => {
    if (held !== before.held) movingUntil = 0;
    if (values === before.values || undoing) return;
    if (performance.now() >= movingUntil) past.push(before.values);
    movingUntil = held ? Number.POSITIVE_INFINITY : performance.now() + PAUSE;
  });

  return {
    any: () => past.length > 0,
    undo() {
      undoing = true;
      instance.load([], past.pop());
      undoing = false;
      movingUntil = 0;
    },
    forget() {
      past.length = 0;
      movingUntil = 0;
    },
  };
}
