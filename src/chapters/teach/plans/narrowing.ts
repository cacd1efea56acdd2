import type { Step } from './plan.ts';

const READINGS = [
  [0.14, 0.5, 0.14],
  [0.22, 0.42, 0.1],
  [0.26, 0.36, 0.05],
];

export const layers: Step = {
  figure: 'choquet',
  title: 'What is an offer worth?',
  question:
    'State x pays f(x). For each level t, lay down the possibility of getting at least t. The pile’s area is the upper expectation, and necessity gives the lower. What are they if you know nothing?',
  answer:
    'The best payoff and the worst, 0.95 and 0.1. Ignorance gives a range. The single value in between comes from assuming a uniform law.',
  notes:
    'Recall that E[f] is the integral of P(f ≥ t). The Choquet integral puts Π or N in place of P. Before you ask, slide the level from 0 to 1 and build the pile.',
  start: { level: 1, pi: [0.05, 0.55, 1, 0.5, 0.2, 0.05], f: [0.1, 0.2, 0.45, 0.7, 0.95, 0.5] },
  change: { pi: [1, 1, 1, 1, 1, 1] },
};

export const tank: Step = {
  figure: 'collapse',
  title: 'A range becomes a number',
  question:
    'One observation prices a tank from 0.07 to 0.57. Two more come, all three tops overlap, and we keep their minimum. Can the range widen?',
  answer:
    'No. The minimum can only fall, so each range lies inside the last. After three observations it runs from 0.235 to 0.385, and one number will nearly do.',
  notes:
    'The tank is worth x, how full it is, and each observation is a trapezoid. This is the example of §10.1 in The Geometry of Knowing, which combines by the minimum and not the product. If observations disagree, their minimum is rescaled to height 1, and the range can then move out. T shows the table.',
  start: { step: 1, width: 'area', observations: READINGS.slice(0, 1) },
  change: { step: 3, observations: READINGS },
};

export const worstEvent: Step = {
  figure: 'width',
  title: 'How much ignorance is left?',
  question:
    'One measure is the area under π. Another, total variation, is the largest gap between Π and N over all events. Both start at 1. A gauge confines x to between 0.28 and 0.32. What happens to each?',
  answer:
    'The area falls to 0.03, but total variation stays at 1. You still have no idea whether x is below 0.3: some event splits any peak.',
  notes:
    'The paper’s rule is to change to probability once the width is below a threshold, so it matters which width. It takes the two to fall together; our note in the chapter Narrowing, which the authors have not confirmed, says why they do not.',
  start: { measure: 'variation', top: [0, 1], delta: 0, earlier: [0, 1, 0], event: 0.3 },
  change: { top: [0.29, 0.31], delta: 0.01 },
};

export const newRegion: Step = {
  figure: 'expansion',
  title: 'The way back',
  question:
    'The width, the mean height of π, is down to 0.1. Then you learn of a second compartment, as large as the first, of which nothing is known. What is the width now? And the new part’s probability?',
  answer:
    'The new states get height 1, so the width is 0.55. Nothing settles their probability: every choice keeps the old odds.',
  notes:
    'Drag the new mass up and down: each level is a model that fits all you knew. This is the bridge to tracking, where a surprise must reopen the model.',
  start: { size: 0, width: 0.1, mass: 0.2 },
  change: { size: 1 },
};
