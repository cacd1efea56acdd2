// Runs in Node at the end of the build.
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import type { Manifest } from 'vite';
import type { Page } from '../chapters/declaration.ts';
import { PAGES } from '../chapters/pages.ts';
import { FigurePage } from '../embed/FigurePage.tsx';
import figurePageStyles from '../embed/figure-page.css?inline';
import frameStyles from '../figures/core/frame.css?inline';
import { FIGURE_IDS, loadFigure } from '../figures/registry.ts';
import { App } from './App.tsx';
import { documentTitle, loadPage, wayUp } from './load-page.ts';

type File = [path: string, content: string];

interface Built {
  /** The bundler's index.html. */
  template: string;
  manifest: Manifest;
}

/** The files that a page's script will ask for, beyond those in the template. */
function assetsOf({ path, figures }: Page, { template, manifest }: Built): string[] {
  const sources = new Set([
    `src/chapters/${path || 'front/'}essay.mdx`,
    ...figures.map((id) => `src/figures/${id}/figure.ts`),
    ...(path ? ['src/site/apparatus.ts'] : []),
  ]);
  for (const source of sources)
    for (const other of manifest[source].imports ?? []) sources.add(other);
  const files = [...sources].flatMap((source) => [
    manifest[source].file,
    ...(manifest[source].css ?? []),
  ]);
  return files.filter((file) => !template.includes(file));
}

const UPRIGHT_FONTS = /latin-(400|wght)-normal\.woff2$/;
const ESSAY_FONTS = /(400-italic|KaTeX_Main-Regular|KaTeX_Math-Italic)\.woff2$/;

const fontsOf = ({ path }: Page, { manifest }: Built): string[] =>
  Object.entries(manifest)
    .filter(([source]) => UPRIGHT_FONTS.test(source) || (path && ESSAY_FONTS.test(source)))
    .map(([, { file }]) => file);

async function pageFile(page: Page, built: Built): Promise<File> {
  // In a browser a missing figure is survivable. Here it must stop the build.
  await Promise.all(page.figures.map(loadFigure));
  const body = renderToString(<App visit={{ page: await loadPage(page) }} />);
  const head = renderToStaticMarkup(
    <>
      <title>{documentTitle(page)}</title>
      <meta name="description" content={page.summary} />
      {fontsOf(page, built).map((file) => (
        <link key={file} rel="preload" as="font" crossOrigin="" href={wayUp(page) + file} />
      ))}
      {assetsOf(page, built).map((file) => (
        <link
          key={file}
          rel={file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}
          href={wayUp(page) + file}
        />
      ))}
    </>,
  );
  const html = built.template
    .replace(/(href|src|data-root)="\.?\//g, `$1="${wayUp(page)}`)
    .replace(/<title>.*<\/title>/, '')
    .replace('</head>', (closing) => head + closing)
    .replace('<div id="site">', (opening) => opening + body);
  return [`${page.path}index.html`, html];
}

async function figureFiles(id: string): Promise<File[]> {
  const figure = await loadFigure(id);
  const html = renderToStaticMarkup(<FigurePage figure={figure} />);
  return [
    [`figure/${id}/index.html`, `<!doctype html>${html}`],
    [`figure/${id}/figure.css`, frameStyles + figure.styles + figurePageStyles],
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
