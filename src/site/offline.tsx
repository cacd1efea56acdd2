// The script of maxitive-offline.html.
import './styles.ts';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { FRONT } from '../chapters/pages.ts';
import { addressOf, here } from '../figures/core/address.ts';
import { lightTerms } from '../ui/terms.ts';
import { App } from './App.tsx';
import { documentTitle, loadPage } from './load-page.ts';
import { arrive, pageAt, placeOf, route } from './router.ts';
import { spareReact } from './spare-react.ts';
import type { Visit } from './visit.ts';

/** The browser would look for a link's page on the disk, so it is lent the address in this file. */
function lendAddress({ target, defaultPrevented }: MouseEvent): void {
  const link = (target as Element).closest('a[href]');
  if (!link || defaultPrevented || !pageAt(placeOf(link))) return;
  const written = link.getAttribute('href') as string;
  link.setAttribute('href', addressOf(placeOf(link)));
  setTimeout(() => link.setAttribute('href', written));
}

for (const type of ['click', 'auxclick', 'contextmenu'] as const)
  addEventListener(type, lendAddress);

lightTerms(document);
spareReact();
if (!pageAt(here())) history.replaceState(null, '', '#/');

loadPage(pageAt(here()) ?? FRONT).then((page) => {
  const root = createRoot(document.getElementById('site') as HTMLElement);
  const show = (visit: Visit): void => flushSync(() => root.render(<App visit={visit} />));
  document.title = documentTitle(page);
  show({ page });
  route(page, show);
  if (here().hash) arrive(here().hash, false);
});
