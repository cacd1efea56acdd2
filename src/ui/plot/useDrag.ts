import { type DOMAttributes, type PointerEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Point } from '../../numerics/trace.ts';
import { useScales } from './Plot.tsx';

/** Where a pointer is and where it went down, in the plot's data. */
export interface Drag {
  point: Point;
  start: Point;
}

type Listener = (drag: Drag) => void;

// Pixels that a finger must travel sideways before it is taken to be dragging, not scrolling.
const SLOP = 8;

/**
 * Props that make an overlay element draggable. `begin` runs as a drag starts, and returns what
 * follows it. With `letScroll`, a finger counts only once it has moved sideways.
 */
export function useDrag(begin: () => Listener, letScroll = false): DOMAttributes<HTMLElement> {
  const { x, y } = useScales();
  const active = useRef<{ id: number; start: Point; clientX: number; follow?: Listener }>(null);

  function locate({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): Point {
    // This box is measured after CSS transforms, so dragging works in a scaled slide.
    const box = (currentTarget.parentElement as HTMLElement).getBoundingClientRect();
    return [
      x.invert((100 * (clientX - box.left)) / box.width),
      y.invert((100 * (clientY - box.top)) / box.height),
    ];
  }

  function onPointerMove(event: PointerEvent<HTMLElement>): void {
    const drag = active.current;
    if (drag?.id !== event.pointerId) return;
    const unsure = letScroll && event.pointerType === 'touch';
    if (!drag.follow && unsure && Math.abs(event.clientX - drag.clientX) < SLOP) return;
    drag.follow ??= begin();
    // React would otherwise draw a move in the frame after it.
    flushSync(() => drag.follow?.({ point: locate(event), start: drag.start }));
  }

  function end(): void {
    active.current = null;
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      active.current = { id: event.pointerId, start: locate(event), clientX: event.clientX };
      onPointerMove(event);
    },
    onPointerMove,
    onPointerUp(event) {
      // A finger that neither scrolled nor dragged has tapped.
      const drag = active.current;
      if (drag?.id === event.pointerId && !drag.follow)
        begin()({ point: drag.start, start: drag.start });
      end();
    },
    onPointerCancel: end,
  };
}
