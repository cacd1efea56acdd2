import type { Page } from '../chapters/declaration.ts';
import { PAGES } from '../chapters/pages.ts';
import { addressOf, here } from '../figures/core/address.ts';
import { documentTitle, type LoadedPage, loadPage } from './load-page.ts';
import type { Visit } from './visit.ts';

const ROOT = new URL(document.documentElement.dataset.root as string, here());

export const pageAt = ({ origin, pathname }: URL): Page | undefined =>
  PAGES.find(
    ({ path }) => origin + pathname.replace(/(\/index\.html|\/)?$/, '/') === ROOT.href + path,
  );

/** The place in the site that a link points to. */
export const placeOf = (link: Element): URL => new URL(link.getAttribute('href') as string, here());

function plainlyClicked(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = (event.target as Element).closest('a[href]');
  const modified =
    event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (link instanceof HTMLAnchorElement && !link.target && !modified) return link;
}

/** Moves the reader's eyes and focus to where a link points. */
export function arrive(hash: string, onSamePage: boolean): void {
  const target = document.getElementById(hash.slice(1));
  if (target) target.scrollIntoView({ behavior: onSamePage ? 'auto' : 'instant' });
  else scrollTo({ top: 0, behavior: 'instant' });
  (target ?? document.querySelector('h1'))?.focus({ preventScroll: true });
}

/** Follows links between pages without a reload. `show` must have drawn the page when it returns. */
export function route(first: LoadedPage, show: (visit: Visit) => void): void {
  // With its page at hand, going back draws at once, and the browser can restore the scroll.
  const seen = new Map([[first.path, first]]);
  let latest: unknown;

  /** Without a link, the address has already changed, by going back or forward. */
  async function go(page: Page, link?: HTMLAnchorElement): Promise<void> {
    const url = link ? placeOf(link) : here();
    latest = url;
    const onSamePage = page === pageAt(here());
    const loaded = seen.get(page.path) ?? (await loadPage(page).catch(() => undefined));
    if (latest !== url) return;
    // A chunk may be gone after a new release. A full load fetches the current ones.
    if (!loaded || (loaded.loaded.length < page.figures.length && !onSamePage)) {
      return link ? location.assign(addressOf(url)) : location.reload();
    }
    seen.set(page.path, loaded);
    if (link) history.pushState(null, '', addressOf(url));
    document.title = documentTitle(page);
    show({ page: loaded, from: onSamePage ? link : undefined });
    if (link) arrive(url.hash, onSamePage);
  }

  document.addEventListener('click', (event) => {
    const link = plainlyClicked(event);
    const page = link && pageAt(placeOf(link));
    if (!page) return;
    event.preventDefault();
    go(page, link);
  });
  addEventListener('popstate', () => {
    const page = pageAt(here());
    if (page) go(page);
  });
}
