import { type ReactNode, useEffect, useState } from 'react';
import type { Figure } from '../figures/core/declaration.ts';
import { FIGURE_IDS, loadFigure } from '../figures/registry.ts';

interface WithFigureProps {
  id: string;
  children(figure: Figure): ReactNode;
}

/** Loads a slide's figure with its styles, or says why it cannot. */
export function WithFigure({ id, children }: WithFigureProps): ReactNode {
  const [loaded, setLoaded] = useState<Record<string, Figure | null>>({});
  useEffect(() => {
    loadFigure(id)
      .catch(() => null)
      .then((figure) => setLoaded((others) => ({ ...others, [id]: figure })));
  }, [id]);

  if (!Object.hasOwn(loaded, id)) return <div className="awaited" data-busy />;
  const figure = loaded[id];
  return figure ? (
    <>
      <style>{figure.styles}</style>
      {children(figure)}
    </>
  ) : (
    <p className="notice" role="alert">
      {FIGURE_IDS.includes(id)
        ? 'This figure could not be loaded. Reloading the page may help.'
        : `This copy of Maxitive has no figure named “${id}”.`}{' '}
      The slide keeps its words and values.
    </p>
  );
}
