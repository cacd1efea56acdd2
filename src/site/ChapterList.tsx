import type { ReactNode } from 'react';
import { CHAPTERS } from '../chapters/pages.ts';

export const ChapterList = (): ReactNode => (
  <ol className="chapter-list">
    {CHAPTERS.map(({ path, name, title, summary, sketch }) => (
      <li key={path}>
        <a href={path}>
          <svg viewBox="0 0 80 52" aria-hidden="true">
            {sketch.map(([term, d]) => (
              <path key={d} d={d} stroke={`var(--${term})`} />
            ))}
          </svg>
          <span className="kicker">{name}</span> <span className="question">{title}</span>{' '}
          <span className="answer">{summary}</span>
        </a>
      </li>
    ))}
  </ol>
);
