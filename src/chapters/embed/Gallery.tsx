import type { ReactNode } from 'react';
import { PAGES } from '../pages.ts';
import './gallery.css';
import type { Entry } from './load.tsx';
import { Tile } from './Tile.tsx';

/** Every figure, in the order of the site. The front page only borrows its figure. */
export function Gallery({ entries }: { entries: Entry[] }): ReactNode {
  const pages = PAGES.slice(1);
  const ids = new Set([...pages.flatMap(({ figures }) => figures), ...entries.map(({ id }) => id)]);
  return (
    <div className="gallery">
      {[...ids]
        .flatMap((id) => entries.filter((entry) => entry.id === id))
        .map((entry) => (
          <Tile
            key={entry.id}
            entry={entry}
            page={pages.find(({ figures }) => figures.includes(entry.id))}
          />
        ))}
    </div>
  );
}
