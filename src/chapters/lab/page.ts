import type { Page } from '../declaration.ts';

export default {
  path: 'lab/',
  order: 7,
  name: 'Lab',
  title: 'Try it on your own data',
  summary: 'Bring a table, a loss and a prior. Nothing leaves your browser.',
  figures: ['lab'],
  load: () => import('./essay.mdx'),
} satisfies Page;
