import type { ReactNode } from 'react';
import type { Figure } from '../figures/core/declaration.ts';
import { createInstance } from '../figures/core/instance.ts';
import { Alone } from './Alone.tsx';

// It runs before the first paint, so that neither the wrong picture nor the wrong theme flashes.
const MARK_LINKED = `if(location.href.includes('?'))Object.assign(document.documentElement.dataset,{linked:'',theme:new URLSearchParams(location.search).get('theme')||''})`;

/** The document at figure/<id>/, which the build prerenders. */
export const FigurePage = ({ figure }: { figure: Figure }): ReactNode => (
  <html lang="en">
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{`${figure.title} · Maxitive`}</title>
      <link rel="icon" href="../../favicon.svg" />
      <link rel="stylesheet" href="figure.css" />
      <script>{MARK_LINKED}</script>
      <script type="module" src="../figure-page.js" />
    </head>
    <body>
      <main>
        <h1 className="unseen">{figure.title}</h1>
        <div data-figure={figure.id}>
          <Alone instance={createInstance(figure)} />
        </div>
      </main>
    </body>
  </html>
);
