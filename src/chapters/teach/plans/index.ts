import type { Plan } from './plan.ts';
import * as updating from './updating.ts';

export { deckOf } from './plan.ts';

export const PLANS: Record<string, Plan> = {
  short: {
    length: '20 minutes',
    title: 'Bayes’ rule without the integral',
    aim: 'The class can update a possibility function, and read its mode, its cuts and its consistency.',
    slides: [updating.vacuous],
  },
};
