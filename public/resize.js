// For a page that shows Maxitive figures in iframes: keeps each frame as tall as its figure.
(() => {
  const { origin } = new URL(document.currentScript.src);
  const frames = () =>
    [...document.querySelectorAll('iframe')].filter(({ src }) => src.startsWith(`${origin}/`));

  addEventListener('message', ({ source, data }) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (frame && data?.type === 'maxitive:height') frame.style.height = `${data.height}px`;
  });
  // A frame may have reported before this script ran.
  for (const { contentWindow } of frames()) contentWindow.postMessage('maxitive:measure', '*');
})();
