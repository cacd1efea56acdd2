/** A plain element that looks like something that has no box or text of its own to measure. */
function standIn(style: CSSStyleDeclaration, text: string): HTMLElement {
  const span = document.createElement('span');
  for (const name of style) span.style.setProperty(name, style.getPropertyValue(name));
  span.textContent = text;
  return span;
}

function shownIn(field: HTMLInputElement | HTMLSelectElement): string {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0]?.text ?? '';
  if (field.type === 'checkbox' || field.type === 'radio') return field.checked ? '☑' : '☐';
  return field.value;
}

/** Puts a copy of the preview beside it, laid out for export, in which every part can be measured. */
export function stillOf(preview: HTMLElement): HTMLElement {
  const still = preview.cloneNode(true) as HTMLElement;
  still.classList.add('exported');
  for (const lit of still.querySelectorAll('[data-lit]')) lit.removeAttribute('data-lit');
  preview.after(still);

  // A cloned menu forgets its choice, so fields are read from the original.
  const texts = [...preview.querySelectorAll<HTMLInputElement>('input, select')].map(shownIn);
  const changes = [...still.querySelectorAll('input, select')].map((field, i) => {
    const span = standIn(getComputedStyle(field), texts[i]);
    span.style.alignContent = 'center';
    return () => field.replaceWith(span);
  });
  for (const element of still.querySelectorAll(':not(svg, svg *)')) {
    for (const side of ['before', 'after']) {
      const style = getComputedStyle(element, `::${side}`);
      if (style.content === 'none') continue;
      const span = standIn(style, /^"(.*?)"/.exec(style.content)?.[1] ?? '');
      changes.push(() => {
        element.setAttribute('data-copied', '');
        element[side === 'before' ? 'prepend' : 'append'](span);
      });
    }
  }
  // All is read before anything is written, so the page is laid out only twice.
  for (const change of changes) change();
  return still;
}
