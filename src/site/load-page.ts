import type { MDXContent } from 'mdx/types';
import type { Page } from '../chapters/declaration.ts';
import type { Figure } from '../figures/core/declaration.ts';
import { loadFigure } from '../figures/registry.ts';

export interface LoadedPage extends Page {
  Prose: MDXContent;
  /** Those whose code arrived. The page works without the others. */
  loaded: Figure[];
}

export async function loadPage(page: Page): Promise<LoadedPage> {
  const [prose, figures] = await Promise.all([
    page.load(),
    Promise.allSettled(page.figures.map(loadFigure)),
    // The front page has no formulas or notes on the papers, and is lighter without their code.
    page.path && import('./apparatus.ts'),
  ]);
  const loaded = figures.flatMap((figure) => (figure.status === 'fulfilled' ? [figure.value] : []));
  return { ...page, Prose: prose.default, loaded };
}

export const documentTitle = ({ path, name, title }: Page): string =>
  path ? `${name}: ${title} · Maxitive` : 'Maxitive: possibility theory, explorable';

/** The way from a page to the top of the site. All links are relative, so any sub-path works. */
export const wayUp = ({ path }: Page): string => (path ? '../' : './');
