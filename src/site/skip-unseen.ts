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
  const watch = (): void => {
    for (const part of essay.children) watcher.observe(part);
  };
  watch();
  // An attribute, as `:has(:active)` would be checked again at each change in a figure.
  const hold = ({ type, target }: Event): void => {
    const inFigure = type === 'pointerdown' && (target as Element).closest('.figure-body');
    essay.toggleAttribute('data-held', Boolean(inFigure));
    // Watching costs every frame of a drag, and only a scroll can change what is seen.
    if (inFigure) watcher.disconnect();
    else watch();
  };
  const listening = new AbortController();
  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'contextmenu', 'keydown'])
    document.addEventListener(type, hold, { signal: listening.signal });
  document.addEventListener('scroll', () => essay.hasAttribute('data-held') && watch(), {
    signal: listening.signal,
  });
  return () => {
    listening.abort();
    observer.disconnect();
    watcher.disconnect();
  };
}
