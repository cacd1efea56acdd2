import { mayStartDrag } from '../ui/may-start-drag.ts';

// Down to the paragraphs of a passage that is partly on screen.
const PARTS = '.masthead, .colophon, .prose > *, .passage:not([data-unseen]) > *';

function isOffScreen(part: Element): boolean {
  const { top, bottom } = part.getBoundingClientRect();
  return bottom < 0 || top > innerHeight;
}

/**
 * Hides all that is off screen during a drag in a figure, each frame of which would pay for its
 * paint. A scroll ends this as a release does. Returns the undo.
 */
export function veilDuringDrags(onChange: (veiled: boolean) => void): () => void {
  let veiled: Element[] | undefined;

  function show(): void {
    for (const part of veiled ?? []) part.removeAttribute('data-veiled');
  }

  // This runs as the drag starts, and again if the figure's size changes and moves the prose.
  const sizes = new ResizeObserver(([{ target }]) => {
    // A dialog may be on screen while the part that holds it is not.
    const unseen = [...document.querySelectorAll(PARTS)].filter(
      (part) => isOffScreen(part) && !part.contains(target),
    );
    show();
    veiled = unseen;
    for (const part of veiled) part.setAttribute('data-veiled', '');
    onChange(true);
  });

  function unveil(): void {
    sizes.disconnect();
    if (!veiled) return;
    show();
    veiled = undefined;
    onChange(false);
  }

  function veil(event: PointerEvent): void {
    unveil();
    const body = (event.target as Element).closest('.figure-body');
    if (body && mayStartDrag(event)) sizes.observe(body);
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('pointerdown', veil, { signal });
  for (const type of ['pointerup', 'pointercancel', 'contextmenu', 'keydown', 'scroll'])
    document.addEventListener(type, unveil, { signal });
  return () => {
    listening.abort();
    unveil();
  };
}
