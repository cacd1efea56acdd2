import './styles.ts';
// Nearly every figure uses these, and they weigh less in this chunk than in chunks of their own.
import '../numerics/search.ts';
import '../ui/plot/axes.tsx';
import '../ui/plot/Handle.tsx';
import '../ui/plot/LabelRow.tsx';
import '../ui/Still.tsx';
import '../ui/useSteady.ts';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { FRONT } from '../chapters/pages.ts';
import { here } from '../figures/core/address.ts';
import { lightTerms } from '../ui/terms.ts';
import { App } from './App.tsx';
import { loadPage } from './load-page.ts';
import { pageAt, route } from './router.ts';
import { spareReact } from './spare-react.ts';

// A relative address would be read again from each page that the router moves to.
const icon = document.querySelector('link[rel="icon"]') as HTMLLinkElement;
icon.setAttribute('href', icon.href);

lightTerms(document);
spareReact();

// Not a top-level await: a page's chunk imports from this one, and each would wait on the other.
loadPage(pageAt(here()) ?? FRONT).then((page) => {
  const box = document.getElementById('site') as HTMLElement;
  const app = <App visit={{ page }} />;
  const root = import.meta.env.DEV ? createRoot(box) : hydrateRoot(box, app);
  if (import.meta.env.DEV) root.render(app);
  route(page, (visit) => flushSync(() => root.render(<App visit={visit} />)));
});
