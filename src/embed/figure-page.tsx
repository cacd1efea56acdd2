// The script of figure/<id>/.
import { createRoot } from 'react-dom/client';
import { keepInAddress, readAddress } from '../figures/core/address.ts';
import { createInstance } from '../figures/core/instance.ts';
import { loadFigure } from '../figures/registry.ts';
import { lightTerms } from '../ui/terms.ts';
import { Alone } from './Alone.tsx';
import { reportHeight } from './report-height.ts';

const box = document.querySelector('[data-figure]') as HTMLElement;
const framed = parent !== window;
document.documentElement.toggleAttribute('data-framed', framed);

// Not a top-level await: the figure's chunk may import from this one, and each would wait on the other.
loadFigure(box.dataset.figure as string).then((figure) => {
  const instance = createInstance(figure);
  const stopWriting = keepInAddress(instance, '');
  // A frame's address is its author's: it stays as written, and Reset returns to it.
  const authored = framed ? Object.entries(instance.store.getState().values) : [];
  if (framed) {
    stopWriting();
    reportHeight();
  }
  // A link that differs only in its fragment loads no new page.
  addEventListener('popstate', () => readAddress(instance, ''));
  lightTerms(document);
  box.replaceChildren();
  createRoot(box).render(
    <Alone
      instance={instance}
      opening={() => authored}
      controls={new URLSearchParams(location.search).get('controls')}
    />,
  );
});
