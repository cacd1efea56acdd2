import type { ReactNode } from 'react';
import { CHAPTERS } from '../chapters/pages.ts';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { PageFigures } from './PageFigures.tsx';
import { PROSE_COMPONENTS } from './prose.tsx';
import { skipUnseen } from './skip-unseen.ts';
import { type Visit, VisitContext } from './visit.ts';

export function App({ visit }: { visit: Visit }): ReactNode {
  const { path, name, title, summary, loaded, Prose } = visit.page;
  const chapter = CHAPTERS.find((other) => other.path === path);
  return (
    <VisitContext.Provider value={visit}>
      <Header />
      <main key={path}>
        <article className={path ? 'prose' : 'prose front'} ref={skipUnseen}>
          <header className="opening">
            {path && <p className="kicker">{name}</p>}
            <h1 tabIndex={-1}>{title}</h1>
            <p className="summary">{summary}</p>
            {chapter && <p className="source">Goes with {chapter.source}</p>}
          </header>
          <PageFigures figures={loaded}>
            <Prose components={PROSE_COMPONENTS} />
          </PageFigures>
        </article>
      </main>
      <Footer />
    </VisitContext.Provider>
  );
}
