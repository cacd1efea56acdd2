import { PAGES, type Page } from '../chapters/pages.ts';
import { documentTitle, type LoadedPage, loadPage } from './load-page.ts';

const ROOT = new URL(document.documentElement.dataset.root as string, location.href);

export const pageAt = ({ origin, pathname }: URL | Location): Page | undefined =>
  PAGES.find(
    ({ path }) => origin + pathname.replace(/(\/index\.html|\/)?$/, '/') === ROOT.href + path,
  );

function plainClickOnLink(event: MouseEvent): URL | undefined {
  const link = (event.target as Element).closest('a[href]');
  const modified =
    event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (link instanceof HTMLAnchorElement && !link.target && !modified) return new URL(link.href);
}

/** Moves the reader's eyes and focus to where a link points. */
function arrive(hash: string, onSamePage: boolean): void {
  const target = document.getElementById(hash.slice(1));
  if (target) target.scrollIntoView({ behavior: onSamePage ? 'auto' : 'instant' });
  else scrollTo({ top: 0, behavior: 'instant' });
  (target ?? document.querySelector('h1'))?.focus({ preventScroll: true });
}

/** Follows links between pages without a reload. `show` must have drawn the page when it returns. */
export function route(first: LoadedPage, show: (page: LoadedPage) => void): void {
  // With its page at hand, going back draws at once, and the browser can restore the scroll.
  const seen = new Map([[first.path, first]]);
  let latest: unknown;

  async function go(url: URL, page: Page, push: boolean): Promise<void> {
    latest = url;
    const onSamePage = page === pageAt(location);
    const loaded = seen.get(page.path) ?? (await loadPage(page).catch(() => undefined));
    if (latest !== url) return;
    // A chunk may be gone after a new release. A full load fetches the current ones.
    if (!loaded || (loaded.loaded.length < page.figures.length && !onSamePage)) {
      return push ? location.assign(url) : location.reload();
    }
    seen.set(page.path, loaded);
    if (push) history.pushState(null, '', url);
    document.title = documentTitle(page);
    show(loaded);
    if (push) arrive(url.hash, onSamePage);
  }

  document.addEventListener('click', (event) => {
    const url = plainClickOnLink(event);
    const page = url && pageAt(url);
    if (!page) return;
    event.preventDefault();
    go(url, page, true);
  });
  addEventListener('popstate', () => {
    const page = pageAt(location);
    if (page) go(new URL(location.href), page, false);
  });
}
