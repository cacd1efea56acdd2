// The script of figure/<id>/.
import { createRoot } from 'react-dom/client';
import { keepInAddress } from '../figures/core/address.ts';
import { createInstance } from '../figures/core/instance.ts';
import { loadFigure } from '../figures/registry.ts';
import { lightTerms } from '../ui/terms.ts';
import { Alone } from './Alone.tsx';

const box = document.querySelector('[data-figure]') as HTMLElement;

// Not a top-level await: the figure's chunk may import from this one, and each would wait on the other.
loadFigure(box.dataset.figure as string).then((figure) => {
  const instance = createInstance(figure);
  keepInAddress(instance, '');
  lightTerms(document);
  box.replaceChildren();
  createRoot(box).render(<Alone instance={instance} />);
});
