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
  return () => observer.disconnect();
}
