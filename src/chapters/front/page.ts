import type { Page } from '../declaration.ts';

export default {
  path: '',
  order: 0,
  name: 'Maxitive',
  title: 'Reasoning with what is possible',
  summary:
    'Swap the sums of probability for maxima, and you can say “I don’t know” exactly. Drag a ring and see.',
  figures: ['posterior'],
  load: () => import('./essay.mdx'),
} satisfies Page;
