import { bell, type Chapter } from '../declaration.ts';

export default {
  path: 'information/',
  order: 3,
  name: 'Information',
  title: 'Why this rule and no other?',
  summary:
    'If independent sources multiply, every other update forgets something or makes something up.',
  source: '“From Bayes’ Rule to Bayes Rules”, §4 and App. C',
  sketch: [
    ['candidate', bell(40, 38)],
    ['posterior', bell(40, 20)],
  ],
  figures: ['score', 'imbalance', 'zellner'],
  load: () => import('./essay.mdx'),
} satisfies Chapter;
