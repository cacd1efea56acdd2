import type { MDXContent } from 'mdx/types';

export interface Prose {
  default: MDXContent;
}

export interface Page {
  /** From the top of the site. */
  path: string;
  /** In the navigation. */
  name: string;
  title: string;
  summary: string;
  figures: string[];
  load(): Promise<Prose>;
}

export interface Chapter extends Page {
  source: string;
}

export const FRONT: Page = {
  path: '',
  name: 'Maxitive',
  title: 'Reasoning with what is possible',
  summary:
    'Swap the sums of probability for maxima, and you can say “I don’t know” exactly. Drag a ring and see.',
  figures: ['posterior'],
  load: () => import('./front.mdx'),
};

export const CHAPTERS: Chapter[] = [
  {
    path: 'updating/',
    name: 'Updating',
    title: 'What do the data rule out?',
    summary: 'Multiply what you knew by what you saw, and lift the result back to height 1.',
    source: '“From Bayes’ Rule to Bayes Rules”, §1 and §3',
    figures: ['posterior'],
    load: () => import('./updating.mdx'),
  },
  {
    path: 'information/',
    name: 'Information',
    title: 'Why this rule and no other?',
    summary:
      'If independent sources multiply, every other update forgets something or makes something up.',
    source: '“From Bayes’ Rule to Bayes Rules”, §4',
    figures: ['imbalance'],
    load: () => import('./information.mdx'),
  },
  {
    path: 'narrowing/',
    name: 'Narrowing',
    title: 'When does a range become a number?',
    summary: 'Under ignorance an expectation is an interval. Evidence closes it from both ends.',
    source: '“The Geometry of Knowing”, §4 and §10.1',
    figures: ['collapse'],
    load: () => import('./narrowing.mdx'),
  },
  {
    path: 'filtering/',
    name: 'Filtering',
    title: 'Can a tracker know that it is wrong?',
    summary:
      'Two filters follow one satellite. Halfway through, it fires its engine and tells no one.',
    source: '“The Geometry of Knowing”, §9 and §10',
    figures: ['orbit'],
    load: () => import('./filtering.mdx'),
  },
];

export const PAGES: Page[] = [FRONT, ...CHAPTERS];
