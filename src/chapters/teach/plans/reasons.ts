import type { Step } from './plan.ts';

export const score: Step = {
  figure: 'score',
  title: 'A score that adds up',
  question:
    'Two witnesses leave a story possible to degrees a and b, so together to a × b. Their two scores should add up to the score of the product. 1/a − 1 fails. Which score works?',
  answer:
    'The logarithm, −log a. The witnesses score 0.916 and 0.431, and the product scores their sum. Only the unit is left to choose.',
  notes:
    'Someone will offer 1 − a: set the bend to −1, and it overshoots. On the board: if a half scores one unit, a quarter must score two, and the root of a half must score half a unit. Continuity does the rest.',
  start: { bend: 1, k: 1, a: 0.4, b: 0.65 },
  change: { bend: 0 },
};

export const colleague: Step = {
  figure: 'imbalance',
  title: 'Keeping the books',
  question:
    'Δ is the information that goes into an update, less what comes out. At the posterior it is 0. A colleague reports the posterior squared, which is narrower. What does Δ look like?',
  answer:
    'It is negative everywhere but at the peak. The colleague has created information: they reject values without grounds. Only the posterior balances the books.',
  notes:
    'On the board: in go −log prior and −log evidence, and out come −log g and −log c. The four gather into Δ = log(g / posterior). Afterwards, invite someone to draw a g of their own that makes Δ flat at 0.',
  start: { rule: 'posterior', factor: 2, mean: -2, sd: 1.3, y: 2, w: 0.3 },
  change: { rule: 'sharpen' },
};

export const forgetful: Step = {
  figure: 'axioms',
  title: 'Five demands',
  question:
    'Bayes’ rule meets five demands. A forgetful rule takes the square root of the prior before each update. Do two reports, read in turn, still give the same as both read at once?',
  answer:
    'No. Read in turn they favour part c, and read at once they favour part a. It breaks A2.1, and also A2.4: a report that says nothing changes its mind.',
  notes:
    'Parts a, b and c are three suspects for a fault. Press each lamp and say its demand: batches do not matter, restricting commutes with updating, more loss lowers the odds, a flat loss does nothing, and the zero of the loss does not matter. The third is our repair of the paper’s A2.3; the chapter Axioms has a note.',
  start: {
    rule: 'gibbs',
    axiom: 'sequence',
    prior: [1, 0.5, 0.25],
    loss: [0.4, 1.6, 1],
    second: [1.2, 0.3, 0.2],
  },
  change: { rule: 'forgetful' },
};

export const thirdPoint: Step = {
  figure: 'odds',
  title: 'Why three points?',
  question:
    'The odds of a against c can be updated directly, or by way of b. Under Bayes’ rule the triangle closes. The sinh rule meets all five demands on two points. Will its triangle close?',
  answer:
    'No. It wants the odds to be both 1.16 and 2.51. With three points, a loss must multiply the odds by a factor that ignores what you believed: that is Bayes’ rule.',
  notes:
    'The sinh rule takes log-odds s to asinh(sinh s − wΔ). Sketch the end of the proof: the factor turns sums of losses into products, so it is an exponential. That is the equation behind the score, read backwards.',
  start: {
    lemma: 'triangle',
    rule: 'gibbs',
    w: 1,
    prior: [1, 0.25, 0.15],
    first: 0.8,
    second: 1.4,
  },
  change: { rule: 'sinh' },
};
