import { bell, type Chapter } from '../declaration.ts';

export default {
  path: 'updating/',
  order: 2,
  name: 'Updating',
  title: 'What do the data rule out?',
  summary: 'Multiply what you knew by what you saw, and lift the result back to height 1.',
  source: '“From Bayes’ Rule to Bayes Rules”, §1, §3, §6 and Appendices A and B',
  sketch: [
    ['prior', bell(30, 28)],
    ['evidence', bell(58, 20)],
    ['posterior', bell(47, 14)],
  ],
  figures: ['posterior', 'sequence', 'strength', 'regression', 'prediction', 'calibration'],
  load: () => import('./essay.mdx'),
} satisfies Chapter;
