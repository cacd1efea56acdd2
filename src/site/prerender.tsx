// Runs in Node at the end of the build.
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { PAGES, type Page } from '../chapters/pages.ts';
import { FigurePage } from '../embed/FigurePage.tsx';
import figurePageStyles from '../embed/figure-page.css?inline';
import { FIGURE_IDS, loadFigure } from '../figures/registry.ts';
import { FRAME_STYLES, loadStyles } from '../figures/styles.ts';
import { App } from './App.tsx';
import { documentTitle, loadPage, wayUp } from './load-page.ts';

type File = [path: string, content: string];

interface Built {
  /** The bundler's index.html. */
  template: string;
  /** The path of KaTeX's style sheet. */
  mathsStyles: string;
}

async function pageFile(page: Page, { template, mathsStyles }: Built): Promise<File> {
  // In a browser a missing figure is survivable. Here it must stop the build.
  await Promise.all(page.figures.map(loadFigure));
  const body = renderToString(<App visit={{ page: await loadPage(page) }} />);
  const head = renderToStaticMarkup(
    <>
      <title>{documentTitle(page)}</title>
      <meta name="description" content={page.summary} />
      {page.path && <link rel="stylesheet" href={wayUp(page) + mathsStyles} />}
    </>,
  );
  const html = template
    .replace(/(href|src|data-root)="\.?\//g, `$1="${wayUp(page)}`)
    .replace(/<title>.*<\/title>/, () => head)
    .replace('<div id="site">', (opening) => opening + body);
  return [`${page.path}index.html`, html];
}

async function figureFiles(id: string): Promise<File[]> {
  const html = renderToStaticMarkup(<FigurePage figure={await loadFigure(id)} />);
  return [
    [`figure/${id}/index.html`, `<!doctype html>${html}`],
    [`figure/${id}/figure.css`, FRAME_STYLES + (await loadStyles(id)) + figurePageStyles],
  ];
}

/** Every file of the site that is not a bundle. */
export async function renderSite(built: Built): Promise<File[]> {
  const figures = await Promise.all(FIGURE_IDS.map(loadFigure));
  const list = figures.map(({ id, title, parameters }) => ({ id, title, parameters }));
  return [
    ...(await Promise.all(PAGES.map((page) => pageFile(page, built)))),
    ...(await Promise.all(FIGURE_IDS.map(figureFiles))).flat(),
    ['figures.json', JSON.stringify(list)],
  ];
}
