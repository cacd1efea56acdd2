import type { ReactNode } from 'react';
import { CHAPTERS } from '../chapters/pages.ts';
import type { Term } from '../ui/terms.ts';

const bell = (x: number, half: number): string =>
  `M${x - half} 46c${0.55 * half} 0 ${0.6 * half}-40 ${half}-40s${0.45 * half} 40 ${half} 40`;

/** Ornaments, not data. */
const SKETCHES: Record<string, [Term, string][]> = {
  'updating/': [
    ['prior', bell(30, 28)],
    ['evidence', bell(58, 20)],
    ['posterior', bell(47, 14)],
  ],
  'information/': [
    ['candidate', bell(40, 38)],
    ['posterior', bell(40, 20)],
  ],
  'narrowing/': [
    ['prior', 'M2 46 18 6h44l16 40'],
    ['posterior', 'M26 46 34 6h10l8 40'],
  ],
  'filtering/': [
    ['prior', 'M27 26a13 13 0 1 0 26 0 13 13 0 1 0-26 0'],
    ['posterior', 'M30 17C12 24 2 35 5 40c4 6 23 4 42-4S78 17 75 12c-2-3-10-4-21-2'],
  ],
};

export const ChapterList = (): ReactNode => (
  <ol className="chapter-list">
    {CHAPTERS.map(({ path, name, title, summary }) => (
      <li key={path}>
        <a href={path}>
          <svg viewBox="0 0 80 52" aria-hidden="true">
            {SKETCHES[path]?.map(([term, d]) => (
              <path key={term} d={d} stroke={`var(--${term})`} />
            ))}
          </svg>
          <span className="kicker">{name}</span> <span className="question">{title}</span>{' '}
          <span className="answer">{summary}</span>
        </a>
      </li>
    ))}
  </ol>
);
