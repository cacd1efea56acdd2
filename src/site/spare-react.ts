/** React looks for a handler at every move of the mouse, four times over. A slider has none. */
export function spareReact(): void {
  function stop(event: Event): void {
    if ((event.target as HTMLInputElement).type === 'range') event.stopPropagation();
  }
  for (const type of ['pointermove', 'mousemove'])
    document.addEventListener(type, stop, { capture: true });
}
