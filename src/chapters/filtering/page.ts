import type { Chapter } from '../declaration.ts';

export default {
  path: 'filtering/',
  order: 6,
  name: 'Filtering',
  title: 'Can a tracker know that it is wrong?',
  summary:
    'Build two filters in the plane, then follow a satellite that fires its engine and tells no one.',
  source: '“The Geometry of Knowing”, §5.4, §9 and §10',
  sketch: [
    ['prior', 'M27 26a13 13 0 1 0 26 0 13 13 0 1 0-26 0'],
    ['posterior', 'M30 17C12 24 2 35 5 40c4 6 23 4 42-4S78 17 75 12c-2-3-10-4-21-2'],
  ],
  figures: ['support-points', 'filter-step', 'gaussian-limit', 'switching', 'orbit'],
  load: () => import('./essay.mdx'),
} satisfies Chapter;
