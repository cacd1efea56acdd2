import type { Step } from './plan.ts';

export const vacuous: Step = {
  figure: 'posterior',
  title: 'Knowing nothing',
  question:
    'The prior is about to become the flat line at height 1. Where will the posterior go, and what happens to the height c of the product?',
  answer:
    'It lands on the evidence, and c rises to 1. A prior that rules out nothing cannot disagree with any data.',
  notes: 'Ask for the flat probability density on the whole line. There is none.',
  minutes: 3,
  start: {},
  change: { prior: 'vacuous' },
};
