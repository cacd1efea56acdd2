import type { Step } from './plan.ts';

const BELLS = { mean: -0.5, sd: 1, data: [0.5, 1.2, 2.2], w: 0.3, alpha: 0.15 };

export const multiply: Step = {
  figure: 'posterior',
  title: 'Multiply, then lift',
  question:
    'Multiply the prior by the evidence, and divide by the product’s height c. Now the prior moves away from the data, to −2. What happens to the posterior’s height, to its width, and to c?',
  answer:
    'Its height is still 1 and, for these two bells, its width is the same. Only c shows the quarrel: it falls from 0.35 to 0.03.',
  notes:
    'The evidence is exp(−w × loss), scaled to height 1. Write Bayes’ rule beside this one: the integral has become a maximum. Stress that a posterior alone hides conflict, so c should be reported with it.',
  start: BELLS,
  change: { mean: -2 },
};

export const vacuous: Step = {
  figure: 'posterior',
  title: 'Knowing nothing',
  question:
    'The prior is about to become the flat line at height 1. Where will the posterior go, and what happens to the height c of the product?',
  answer:
    'It lands on the evidence, and c rises to 1. A prior that rules out nothing cannot disagree with the data.',
  notes:
    'Ask for the flat probability density on the whole line. There is none, while the flat possibility function is as proper as any other.',
  start: BELLS,
  change: { prior: 'vacuous' },
};

export const stronger: Step = {
  figure: 'posterior',
  title: 'Trusting the data more',
  question:
    'The strength w is about to be multiplied by four, as if each point had been seen four times. Does the cut get wider or narrower? Does the consistency c rise or fall?',
  answer:
    'The cut narrows, and c falls from 0.35 to 0.24. Sharper evidence is nowhere higher, so it can never agree better with the prior.',
  notes:
    'Most classes vote that c rises. The evidence has height at most 1, and a higher power of such a number is no larger.',
  start: BELLS,
  change: { w: 1.2 },
};

export const outlier: Step = {
  figure: 'posterior',
  title: 'The loss is a choice',
  question:
    'The prior is flat, and one of five points is far from the rest. Under squared loss the most possible value is their mean, 0.4. Where does it go under absolute loss?',
  answer:
    'To the median, 1.2. The rule needs only a loss, and no model of the noise, so you choose how hard a stray point may pull.',
  notes:
    'After the reveal, drag the stray point further left: the mode stays put. Then pick Newcomb’s measurements of light, which have two real outliers, and compare the losses.',
  start: { ...BELLS, prior: 'vacuous', data: [-3.5, 0.5, 1.2, 1.6, 2.2], w: 0.6 },
  change: { loss: 'absolute' },
};

export const conflict: Step = {
  figure: 'posterior',
  title: 'An impossible toss',
  question:
    'You are certain that a coin has two heads, and seven heads agree with you. The next toss is a tail. What is your posterior?',
  answer:
    'There is none. The product is 0 everywhere, so c = 0 and nothing can be lifted. What a prior rules out, no evidence brings back.',
  notes:
    'The prior is 1 at θ = 1, and 0 elsewhere. Additive Bayes fails here in the same way. Ask for a prior that strongly expects two heads and yet survives a tail.',
  start: { loss: 'binomial', prior: 'trapezoid', corners: [1, 1, 1, 1], heads: 7, tails: 0 },
  change: { tails: 1 },
};

export const additive: Step = {
  figure: 'posterior',
  title: 'Beside ordinary Bayes',
  question:
    'Divide the same product by its area, and you have the additive posterior. Does its peak move? Will it give the cut at α = 0.15 a probability of 85%?',
  answer:
    'The shape and the peak are the same. The cut gets 95%: α is a height on the curve, and not an area in its tails.',
  notes:
    'For a bell, the cut at 0.15 reaches about two standard deviations each way. For other shapes the probability differs.',
  start: BELLS,
  change: { additive: true },
};

export const swap: Step = {
  figure: 'sequence',
  title: 'Does order matter?',
  question:
    'The prior is (1, 0.5, 0.2), report A is (0.2, 1, 1) and B is (1, 1, 0.3). The product gives (0.4, 1, 0.12) in either order. Now take the minimum instead, and rescale after each report. Try both orders.',
  answer:
    'A then B gives (0.4, 1, 0.3), but B then A gives (0.4, 1, 0.4). Under the rescaled minimum, what you believe depends on which report came first.',
  notes:
    'Half the room takes each order, by hand, and then they compare. The green dots mark the reverse order. Without the rescaling, the minimum does not mind the order, but its top is no longer 1.',
  start: { rule: 'product', prior: [1, 0.5, 0.2], a: [0.2, 1, 1], b: [1, 1, 0.3], order: [1, 2] },
  change: { rule: 'rescaled' },
};

export const climb: Step = {
  figure: 'strength',
  title: 'Can the data choose w?',
  question:
    'Prior and evidence each have a strength. The dotted path climbs to the pair that makes c greatest. What will the two curves look like at its end?',
  answer:
    'As flat as they may be. The surest way for two sources to agree is for neither to say anything, so c alone cannot choose a strength.',
  notes:
    'In additive Bayes a density that spreads out gets lower, which penalises vagueness. A possibility function pays no such price. This is why w must be calibrated on something else.',
  start: { beta: 2.5, w: 3.5, mean: -0.8, best: 0.8, climb: 0 },
  change: { climb: 1 },
};

export const coverage: Step = {
  figure: 'calibration',
  title: 'How often is a cut right?',
  question:
    'For one normal mean, the cut at α = 0.05 covers the truth in 98.6% of experiments. How often does it cover seven means at once?',
  answer:
    'In 45.9% of them. A height is not an error rate. The validified contour, which replaces each height by a tail probability, keeps to 95%.',
  notes:
    'The numbers in the question and the answer are exact, and the figure’s are from simulation, so they differ a little. Twice the drop in log-height is χ² with one degree of freedom for each mean.',
  start: { cover: 'mean', dimensions: 1, alpha: 0.05, w: 1 },
  change: { dimensions: 7 },
};
