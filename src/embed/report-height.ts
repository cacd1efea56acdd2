/** Tells the page around an iframe how tall its content is. public/resize.js is the other end. */
export function reportHeight(): void {
  function report(): void {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ type: 'maxitive:height', height }, '*');
  }
  new ResizeObserver(report).observe(document.body, { box: 'border-box' });
  addEventListener('message', ({ data }) => data === 'maxitive:measure' && report());
}
