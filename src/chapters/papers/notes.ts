import { type Paper, passage, type Way } from './entry.ts';

/** Where what holds differs from what a paper prints. Its chapter has the argument. */
export interface PaperNote {
  paper: Paper['id'];
  /** The labels of the entries that it concerns. */
  on: string[];
  says: string;
  way: Way;
}

const noteOn =
  (paper: Paper['id']) =>
  (place: string, on: string[], title: string, says: string): PaperNote => ({
    paper,
    on,
    says,
    way: passage(title, place),
  });
const [b, g] = [noteOn('b'), noteOn('g')];

/** Within each paper, the weightiest come first. The last few are margin notes. */
// biome-ignore format: a note reads best as its place and title, then its words.
export const NOTES: PaperNote[] = [
  b('axioms#note-b1', ['Axiom A2.3', 'Theorem 1'], 'No rule can keep A2.3 as printed',
    'The favourite stays at height 1, whatever its loss. Ask that its odds fall, and the theorem stands.'),
  b('axioms#note-b2', ['App. D'], 'The five axioms overlap',
    'A2.1 and A2.4 imply A2.5. The theorem assumes more than it needs.'),
  b('updating#note-b3', ['§6'], 'The predictive bound need not be coherent',
    'It can lie below a mixture that the posterior allows. The Choquet integral cannot.'),
  b('updating#note-b4', ['Remark 1'], 'Two obstacles for the minimum',
    'No score adds up under it, and once rescaled it depends on the order of the data.'),
  b('updating#note-b5', ['§6', 'App. B'], 'A cut is not a confidence set',
    'A caution only, since the paper claims no coverage. A validified cut is one.'),
  b('updating#note-b6', ['Eq. 5'], 'The consistency can be 0',
    'An infinite loss can leave no posterior at all.'),
  b('updating#note-b6-appendix', ['App. B'], 'Two constants are called c',
    'The appendix does not subtract the least loss, so its $\\log c$ is lower by $wm$.'),
  b('axioms#note-lemma-4', ['Lemma 4'], 'A step is left unsaid',
    'The proof also sets one difference in loss to 0. The lemma is right.'),

  g('possibility#note-g1', ['Definition 4.1', 'Definition 4.2', 'Definition 11.1', 'Table 3'], 'Possibility and necessity meet only at a point',
    'The credal set of a possibility function can shrink to one certain state, but never to a spread-out probability.'),
  g('narrowing#note-g2', ['Theorem 4.5', 'Remark 4.7'], 'Two conditions exclude each other',
    'On an interval, (A2) and (A3) cannot both hold. A nearby limit does.'),
  g('narrowing#note-g3', ['§5.2', '§10.1'], 'A falling width does not confirm (A2)',
    'The total-variation width is 1 for every continuous $π$, however narrow.'),
  g('narrowing#note-g4', ['App. B'], 'The distance to a density is always 1',
    'The peak alone is fully possible and has probability 0. The bound on expectations also lacks a factor of 4.'),
  g('narrowing#note-g5', ['§2', 'Definition 5.2', 'Proposition 5.3'], 'There is no necessity kernel',
    'No function has the property asked of $n$. A kernel is a convention, and eq. 37’s can make sharper knowledge wider.'),
  g('filtering#note-g6', ['Theorem 9.1', 'Eq. 31', 'Eq. 33'], 'The sum and the gate are not Kalman’s steps',
    'One adds standard deviations, and the other only trims. With products in their place, the claim holds.'),
  g('narrowing#note-g7', ['Eq. 37', 'Eq. 38', 'Table 1'], 'One width has three values',
    'Eq. 37 and the two sides of eq. 38 all differ. The table follows the right side.'),
  g('narrowing#note-g8', ['§10.1'], 'The text and the table disagree',
    'No printed formula gives the quoted widths. The gap is exactly half the area under $π$.'),
  g('filtering#note-g9', ['Eq. 20', 'Algorithm 1'], 'The proxy is not near 0 for a good filter',
    'Its sum has mean $L$, and not 1. With the right threshold it is still a sound alarm.'),
  g('filtering#note-g10', ['§10.4', 'Table 2'], 'The reported NIS does not show overconfidence',
    'A correct filter crosses that line one step in twenty, and two scalings are mixed.'),
  g('possibility#note-g11', ['§2', 'Remark 4.6', '§5.2'], 'Every possibility measure is consonant',
    'The cuts of any function are nested, and the Choquet integral always equals the upper expectation.'),
  g('narrowing#note-g12', ['Eq. 27', '§7.4'], 'The flow neither removes nor redistributes',
    'It has no stated start, its peak can fall below 1, and it sharpens $π$ on no evidence.'),
  g('axioms#note-g13', ['App. A'], 'It is the “or” that separates the two theories',
    'A maximum and a rule for “not” allow only the beliefs 0 and 1. The product serves both theories.'),
  g('narrowing#note-g14', ['App. C'], 'Sugeno’s integral can pass the upper expectation',
    'It agrees with Choquet’s at a certain state, but not for a spread-out probability.'),
  g('narrowing#note-g15', ['§6.1', '§10.5'], 'The exponent never reaches the average',
    '$α(C)$ starts near 2, and rises towards the maximum.'),
  g('narrowing#note-g16', ['Lemma 8.1'], 'Only one extension agrees exactly',
    'The many agree given that the state is in the old space, which is all that the corollary needs.'),
  g('filtering#note-g17', ['§9.4', '§10.2'], 'We cannot count 106 points',
    'The paper’s formula gives 99 for this Smolyak grid, and the usual rule 113.'),
  g('narrowing#note-g18', ['Definition 8.3', 'Eq. 28'], 'Fragility falls as the width rises',
    'If the new region is wholly unknown, it is $1 - \\overline{W}$.'),
  g('filtering#note-g19', ['§10.3', '§10.5'], 'Our rebuild of the orbit differs',
    'The quiet run’s metre reproduces, and the UKF’s recovery does not. The warnings come before the stated start of the stress.'),
  g('filtering#note-g20', ['Algorithm 1', 'Remark 9.3'], 'The pseudocode needs three additions',
    'An update and noise for the UKF, the dynamics in the convolution, and a way on when every point is pruned.'),
  g('narrowing#conditions', ['Remark 4.8'], 'Domination is not needed',
    'Given (A3), the proof can do without (A4).'),
  g('narrowing#cut-volumes', ['§6.1'], 'The ellipsoid only bounds the support',
    'The top mean is the support’s own volume, which is infinite for a bell.'),
  g('filtering#entropy', ['Eq. 34'], 'Mean squared error is a trace',
    'It is not the determinant, though the Kalman update minimises both.'),
  g('filtering#two-alarms', ['§10.4'], 'Five orders of magnitude is modest',
    'A fall of 130 in the log-determinant is 28 orders in volume.'),
];
