// Pixels. A figure that does not fit even at this size is left to be scrolled.
const SMALLEST = 13;
// Ems. In less, a frame puts its controls under its picture.
const WIDE_LAYOUT = 46.5;

/** Gives a figure the largest type at which it fits the stage. Its lines thicken with its type. */
export function fitFigure(stage: HTMLElement): void {
  const figure = stage.querySelector<HTMLElement>('.figure');
  if (!figure) return;
  figure.style.width = '100%';
  const largest = Math.max(SMALLEST, figure.clientWidth / WIDE_LAYOUT);
  for (let size = largest; size >= SMALLEST; size *= 0.97) {
    stage.style.setProperty('--figure-size', `${size}px`);
    // Most pictures grow taller as they widen, so a narrower figure may keep larger type.
    for (const width of ['100%', `min(100%, ${WIDE_LAYOUT}em)`]) {
      figure.style.width = width;
      if (stage.scrollHeight <= stage.clientHeight) return;
    }
  }
}
