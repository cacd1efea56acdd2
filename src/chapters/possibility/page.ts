import type { Chapter } from '../declaration.ts';

export default {
  path: 'possibility/',
  order: 1,
  name: 'Possibility',
  title: 'How do you say “I don’t know”?',
  summary: 'One number cannot tell a fair coin from an unknown one. Two numbers can.',
  source: '“From Bayes’ Rule to Bayes Rules”, §1–§3, and “The Geometry of Knowing”, §1, §2 and §4',
  sketch: [
    ['possibility', 'M2 46 26 6l16 32 14-18 22 26'],
    ['necessity', 'M56 6v14'],
    ['event', 'M14 50h24'],
  ],
  figures: ['ignorance', 'events', 'order', 'credal', 'transform'],
  load: () => import('./essay.mdx'),
} satisfies Chapter;
