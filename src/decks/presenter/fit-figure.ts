// Pixels. Below the first, tables under the picture are left to be scrolled to.
const [COMFORTABLE, SMALLEST] = [16, 13];
// Ems. In less, a frame puts its controls under its picture.
const WIDE_LAYOUT = 46.5;

/** Gives a figure the largest type at which it fits the stage. Its lines thicken with its type. */
export function fitFigure(stage: HTMLElement): void {
  const figure = stage.querySelector('.figure');
  if (!figure) return;
  const fits = (parts: string): boolean =>
    [...stage.querySelectorAll(parts)].every(
      (part) =>
        part.getBoundingClientRect().bottom + stage.scrollTop <=
        stage.getBoundingClientRect().bottom,
    );
  const largest = Math.max(SMALLEST, figure.clientWidth / WIDE_LAYOUT);
  const shrinkUntil = (parts: string, least: number): boolean => {
    for (let size = largest; size >= least; size *= 0.97) {
      stage.style.setProperty('--figure-size', `${size}px`);
      if (fits(parts)) return true;
    }
    return false;
  };
  if (!shrinkUntil('.figure', COMFORTABLE)) shrinkUntil('.picture, .controls, .sentence', SMALLEST);
}
