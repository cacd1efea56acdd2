/** All of the page that is off screen, down to the paragraphs of a part that is partly on it. */
const offScreen = (): Element[] =>
  [
    ...document.querySelectorAll(
      '.masthead, .colophon, .prose > *, .passage:not([data-unseen]) > *',
    ),
  ].filter((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom < 0 || top > innerHeight;
  });

/**
 * A ref that lets the browser skip the parts of an essay that are off screen (prose.css). Each is
 * first laid out at the current width and remembered, so that a link still scrolls to its target.
 */
export function skipUnseen(essay: HTMLElement): () => void {
  let width: number | undefined;
  let frame = 0;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === width) return;
    width = contentRect.width;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(async () => {
      essay.removeAttribute('data-measured');
      await document.fonts.ready;
      frame = requestAnimationFrame(() => essay.setAttribute('data-measured', ''));
    });
  });
  observer.observe(essay);
  // A part on screen is left alone, as the browser would hide it and show it again.
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries)
        target.toggleAttribute('data-unseen', !isIntersecting);
    },
    { rootMargin: '20%' },
  );
  let veiled: Element[] = [];

  /** Each frame of a drag would pay for all that is painted or watched. A scroll ends this. */
  function veil(held: boolean): void {
    for (const part of veiled) part.removeAttribute('data-veiled');
    veiled = held ? offScreen() : [];
    for (const part of veiled) part.setAttribute('data-veiled', '');
    if (held) watcher.disconnect();
    else for (const part of essay.children) watcher.observe(part);
  }
  veil(false);

  const listening = new AbortController();
  const follow = ({ type, target }: Event): void =>
    veil(type === 'pointerdown' && Boolean((target as Element).closest('.figure-body')));
  for (const type of [
    'pointerdown',
    'pointerup',
    'pointercancel',
    'contextmenu',
    'keydown',
    'scroll',
  ])
    document.addEventListener(type, follow, { signal: listening.signal });
  return () => {
    veil(false);
    listening.abort();
    observer.disconnect();
    watcher.disconnect();
  };
}
