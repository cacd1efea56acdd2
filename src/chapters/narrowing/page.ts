import type { Chapter } from '../declaration.ts';

export default {
  path: 'narrowing/',
  order: 5,
  name: 'Narrowing',
  title: 'When does a range become a number?',
  summary: 'Under ignorance an expectation is an interval. Evidence closes it from both ends.',
  source: '“The Geometry of Knowing”, §2 to §8, §10.1 and §11',
  sketch: [
    ['prior', 'M2 46 18 6h44l16 40'],
    ['posterior', 'M26 46 34 6h10l8 40'],
  ],
  figures: ['choquet', 'collapse', 'width', 'holder', 'flow', 'expansion'],
  load: () => import('./essay.mdx'),
} satisfies Chapter;
