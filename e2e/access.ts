/** Runs in the page. Lists what a finger cannot hit, an eye cannot read, or the screen cuts off. */
export function accessFaults(root) {
  const faults = [];
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen'),
    );
  const note = (element, fault) => faults.push(`${fault}: ${element.outerHTML.slice(0, 140)}`);

  if (matchMedia('(pointer: coarse)').matches) {
    // A link within a sentence is exempt, as in WCAG 2.5.5.
    for (const element of shown('button, input, select, textarea, summary, .handle, nav a')) {
      const boxes = [element, ...(element.labels ?? [])].map((part) =>
        part.getBoundingClientRect(),
      );
      if (!boxes.some(({ width, height }) => Math.min(width, height) > 43.9))
        note(element, `${boxes[0].width} × ${boxes[0].height} px`);
    }
  }

  for (const text of shown('.plot text, .plot tspan, .picture :is(p, span, th, td, button)')) {
    const size =
      Number.parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().d ?? 1);
    if (text.textContent && size < 11) note(text, `type of ${size} px`);
    const { left, right, width } = text.getBoundingClientRect();
    if (width > 0 && (left < -0.5 || right > innerWidth + 0.5)) note(text, 'off the screen');
  }

  for (const element of shown('.picture, .picture :not(.handle, svg *)'))
    if (!/auto|pan-y|manipulation/.test(getComputedStyle(element).touchAction))
      note(element, 'stops a swipe');

  for (const { effect } of document.getAnimations())
    if (effect.getComputedTiming().duration > 200)
      note(effect.target, 'moves under reduced motion');
  return faults;
}

/** Runs in the page. By how many pixels it scrolls sideways. */
export function sidewaysOverflow() {
  // A passage that may be skipped also clips what overflows it.
  const essay = document.querySelector('[data-measured]');
  essay?.removeAttribute('data-measured');
  const { scrollWidth, clientWidth } = document.documentElement;
  essay?.setAttribute('data-measured', '');
  return scrollWidth - clientWidth;
}
