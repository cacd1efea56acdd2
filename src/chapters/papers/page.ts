import type { Page } from '../declaration.ts';

export default {
  path: 'papers/',
  order: 8,
  name: 'Papers',
  title: 'Find your equation',
  summary: 'Every numbered item of both papers, and where to see it move.',
  figures: [],
  load: () => import('./essay.mdx'),
} satisfies Page;
