import type { Page } from '../declaration.ts';

export default {
  path: 'teach/',
  order: 9,
  name: 'Teach',
  title: 'Take it to class',
  summary: 'Lesson plans, decks of your own, and one file that needs no network.',
  figures: ['posterior'],
  load: () => import('./essay.mdx'),
} satisfies Page;
