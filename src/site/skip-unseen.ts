import { veilDuringDrags } from './veil.ts';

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
  // Watching costs every frame of a drag, in which nothing comes into view.
  const watch = (veiled: boolean): void => {
    if (veiled) watcher.disconnect();
    else for (const part of essay.children) watcher.observe(part);
  };
  watch(false);
  const stopVeiling = veilDuringDrags(watch);
  return () => {
    stopVeiling();
    observer.disconnect();
    watcher.disconnect();
  };
}
