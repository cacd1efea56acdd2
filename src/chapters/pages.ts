import type { Chapter, Page } from './declaration.ts';

// A folder with a page.ts is a page.
export const PAGES: Page[] = Object.values(
  import.meta.glob<Page>('./*/page.ts', { import: 'default', eager: true }),
).toSorted((a, b) => a.order - b.order);

export const FRONT = PAGES[0];
export const CHAPTERS = PAGES.filter((page): page is Chapter => 'source' in page);
/** Pages to use rather than to read through. */
export const TOOLS = PAGES.slice(1).filter((page) => !('source' in page));
