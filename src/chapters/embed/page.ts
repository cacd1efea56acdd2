import type { Page } from '../declaration.ts';

export default {
  path: 'embed/',
  order: 10,
  name: 'Embed',
  title: 'Take a figure with you',
  summary: 'Any figure here can live in your own post, slides or notebook.',
  figures: [],
  load: () => import('./load.tsx').then(({ load }) => load()),
} satisfies Page;
