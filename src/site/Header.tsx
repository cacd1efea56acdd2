import type { ReactNode } from 'react';
import { CHAPTERS, TOOLS } from '../chapters/pages.ts';
import { wayUp } from './load-page.ts';
import { useVisit } from './visit.ts';

/** Switches to the other theme. Returning to the system's forgets the choice. */
function switchTheme(): void {
  const { style } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (style.colorScheme || system) === 'dark' ? 'light' : 'dark';
  style.colorScheme = next === system ? '' : next;
  try {
    localStorage.setItem('maxitive-theme', style.colorScheme);
  } catch {
    // Storage is blocked, so the choice lasts until a reload.
  }
}

export function Header(): ReactNode {
  const { page } = useVisit();
  const current = (path: string) => (path === page.path ? 'page' : undefined);
  return (
    <header className="masthead">
      <a className="wordmark" href={wayUp(page)} aria-current={current('')}>
        <svg viewBox="2 5 28 22" aria-hidden="true">
          <path d="M4 24c4 0 4-16 7.5-16S14 19 16.5 19s2-6 4.5-6 3 11 7 11" />
        </svg>
        Maxitive
      </a>
      <button type="button" className="menu disclosure" popoverTarget="contents">
        Contents
      </button>
      {/* A new key closes it on arrival. On a wide screen, CSS keeps it in view. */}
      <nav key={page.path} id="contents" popover="auto" aria-label="Chapters">
        {[...CHAPTERS, ...TOOLS].map(({ path, name }) => (
          <a key={path} href={wayUp(page) + path} aria-current={current(path)}>
            {name}
          </a>
        ))}
      </nav>
      <button
        type="button"
        className="theme"
        aria-label="Switch between light and dark"
        onClick={switchTheme}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="7.5" />
          <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" />
        </svg>
      </button>
    </header>
  );
}
