import type { Chapter } from '../declaration.ts';

export default {
  path: 'axioms/',
  order: 4,
  name: 'Axioms',
  title: 'Five demands, one rule',
  summary: 'Ask only that an update never contradict itself, and the exponential is forced on you.',
  source: '“From Bayes’ Rule to Bayes Rules”, §5, App. D and E; “The Geometry of Knowing”, App. A',
  sketch: [
    ['prior', 'M8 10L40 10M40 10L72 46'],
    ['candidate', 'M8 10L72 46'],
    ['posterior', 'M8 10L40 46L72 46'],
  ],
  figures: ['axioms', 'odds', 'two-views', 'connectives'],
  load: () => import('./essay.mdx'),
} satisfies Chapter;
