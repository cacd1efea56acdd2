export interface Sense {
  /** Whose letter it is. */
  from: 'b' | 'g' | 'both' | 'ours';
  /** Plain text, since the prose carries it in an attribute. */
  meaning: string;
  /** Where the prose uses it so: each is a `chapter`, or a `chapter#section`, which wins. */
  places: string[];
}

export interface GlossaryEntry {
  /** Its TeX, as the essays write it. The glossary shows the first. */
  spellings: string[];
  senses: Sense[];
}

const sense =
  (from: Sense['from']) =>
  (meaning: string, ...places: string[]): Sense => ({ from, meaning, places });
const [b, g, both, ours] = [sense('b'), sense('g'), sense('both'), sense('ours')];

const symbol = (tex: string | string[], ...senses: Sense[]): GlossaryEntry => ({
  spellings: [tex].flat(),
  senses,
});

const ON_B = ['updating', 'information', 'axioms'];
const EVERYWHERE = ['possibility', ...ON_B, 'narrowing', 'filtering'];
const ORDER = 'possibility#who-says-more';
const CREDAL = 'possibility#the-probabilities-inside';
const SHRINKING = 'possibility#how-far-can-the-set-shrink';
const STRENGTH = 'updating#the-strength-decides-how-sure';
const LINE = 'updating#a-line-that-is-known-to-be-wrong';
const NEXT = 'updating#what-will-the-next-one-do';
const PROOF = 'axioms#the-proof-in-five-lemmas';
const STEP = 'filtering#one-step-of-the-espf';
const SWITCHING = 'filtering#when-to-change-filters';

/** Latin letters, then Greek, then signs. A sense with no place is met only in its paper. */
// biome-ignore format: one sense a line.
export const GLOSSARY: GlossaryEntry[] = [
  symbol('A', both('An event: a set of values that the unknown might take.', 'possibility', 'axioms', 'narrowing')),
  symbol('a_w', b('How sharply the posterior for the slope falls away from its peak.', 'updating')),
  symbol('B', b('An event about the next observation.', NEXT)),
  symbol('C',
    g('A confidence from 0 to 1, which sets the Hölder exponent.', 'narrowing'),
    ours('The Choquet bound on the chance of the next event.', NEXT)),
  symbol('c', b('The consistency of prior and evidence: the height of their product.', 'updating', 'information', 'axioms#two-roads-to-one-curve', 'filtering')),
  symbol('\\mathrm{Ch}', g('Marks a Choquet integral, an expectation built from layers.', 'possibility')),
  symbol('D_{\\mathrm{max}}', b('Max-relative entropy: the greatest log-ratio of two possibility functions.', 'information')),
  symbol(['d', 'D'],
    g('The diameter of a credal set: the most that two of its members differ on an event.', SHRINKING, 'narrowing#limit'),
    g('The distance between two states of knowledge: the most that they differ on an event.', 'narrowing#ignorance-left')),
  symbol('\\overline{\\mathbb{E}}', g('The upper expectation: the most that any allowed probability expects.', 'possibility', 'narrowing')),
  symbol('\\underline{\\mathbb{E}}', g('The lower expectation: the least that any allowed probability expects.', 'possibility', 'narrowing')),
  symbol('e', ours('The innovation: a reading, less what was predicted. The paper writes ỹ.', STEP, SWITCHING)),
  symbol('\\mathcal{F}',
    b('The set of all possibility functions.', 'possibility'),
    g('Fragility: how fast the width grows when the space does.', 'narrowing'),
    g('Also the collection of all events.')),
  symbol('f',
    b('A possibility function.', ORDER, 'possibility#exercises', 'information#how-far-off-at-worst', PROOF),
    g('A payoff, which depends on the state.', CREDAL, SHRINKING, 'narrowing'),
    g('The dynamics, which carry a state one step forward.', 'filtering')),
  symbol('g',
    b('A second possibility function, to compare with the first.', ORDER),
    b('The postdata function: what some rule offers in place of the posterior.', 'information'),
    b('The factor by which a difference in loss multiplies the odds.', PROOF)),
  symbol('H', g('Possibilistic entropy: the log of a cut’s volume, averaged over the levels.', 'narrowing', 'filtering')),
  symbol('h',
    b('The evidence: a loss, turned into a possibility function.', 'updating', 'information'),
    g('The sensor’s model: the reading that a state would give.', 'filtering')),
  symbol('\\mathcal{I}', b('Information, point by point: −log of a possibility.', 'information')),
  symbol('\\mathrm{KL}', b('The Kullback–Leibler divergence: the average log-ratio of two densities.', 'information')),
  symbol('k', b('The unit of information. At 1, it is the nat.', 'information')),
  symbol('L',
    b('The likelihood.'),
    g('The window: how many recent misses the proxy adds up.', 'filtering')),
  symbol('\\ell',
    b('The loss: how badly a value fits the data.', ...ON_B),
    g('The length of a trapezoid’s flat top, or the level of a Smolyak grid.')),
  symbol('M',
    g('A bound on the size of the payoff.', 'possibility', 'narrowing#limit'),
    g('The Hölder mean, at the exponent written below it.', 'narrowing#means'),
    g('Also the number of support points.')),
  symbol('m',
    b('The least loss, which the best-fitting value gets.', 'updating', 'information'),
    g('How many numbers a reading has.', 'filtering')),
  symbol('\\operatorname{MVEE}', g('The shape of the smallest ellipsoid that holds these points.', 'filtering')),
  symbol('N', g('Necessity: 1, less the possibility of the opposite.', 'possibility', 'axioms', 'narrowing')),
  symbol('n',
    g('The necessity kernel: the lower curve from which the width is measured.', 'narrowing'),
    g('How many numbers the state has.', 'filtering'),
    ours('The number of rows held out.', 'updating')),
  symbol('\\text{NIS}', g('The normalised innovation squared: a miss, in units of its expected size.', 'filtering')),
  symbol('P',
    both('A probability.', 'possibility', 'narrowing'),
    g('The UKF’s covariance.', 'filtering')),
  symbol('P^*', g('The one probability that is left at collapse.', 'narrowing')),
  symbol('P_\\theta', ours('The chance of an event, if θ is the truth.', 'updating')),
  symbol('\\bar P', b('The paper’s upper bound on the chance of the next event.', 'updating')),
  symbol('p',
    both('A probability density.', 'possibility'),
    ours('The coverage that you want.', 'updating#how-often-is-it-right')),
  symbol('p^*', g('The density that Theorem 4.5 has as its limit.', 'narrowing')),
  symbol('p_\\theta', b('A probability model of the data, if θ is the truth.', 'updating', 'axioms')),
  symbol('Q_\\lambda', b('The penalised loss: the prior’s penalty, weighted by λ, plus the shifted loss.', 'updating')),
  symbol('q',
    b('A candidate density, offered in place of the Bayesian posterior.', 'information'),
    ours('A point’s squared miss, in units of the gate’s shape.', 'filtering')),
  symbol('R',
    b('A penalty on values that we dislike, from which a prior is made.', 'updating'),
    g('Any probability on the new region.', 'narrowing')),
  symbol('r', g('The radius of the gate.', 'filtering')),
  symbol('S',
    b('A score of the information in a possibility.', 'updating', 'information'),
    g('The support: the states that are still possible.', STEP),
    g('The covariance that the filter expects of an innovation.', SWITCHING)),
  symbol('s',
    b('The overall strength, which sets how tight the cuts are.', 'updating'),
    ours('The log of the odds.', 'axioms'),
    ours('The size of the new region, as a share of the old space.', 'narrowing')),
  symbol('t',
    b('The prior odds of one point against another: the ratio of their heights.', 'axioms'),
    g('A level of the payoff.', 'narrowing#layers'),
    g('Time.', 'narrowing#contraction')),
  symbol('V', g('The volume of a cut.', 'narrowing', 'filtering')),
  symbol('\\overline{W}', g('The epistemic width: the ignorance that is left, from 0 to 1.', 'narrowing', 'filtering')),
  symbol('\\widehat{W}', g('A proxy for the width, made from the filter’s recent misses.', 'filtering')),
  symbol(['W_{\\mathrm{crit}}', 'W_{\\text{crit}}'], g('The threshold: the width below which you accept probability.', 'narrowing', 'filtering')),
  symbol('W_i', g('The weight of a sigma point.', 'filtering')),
  symbol('W_{\\mathrm{TV}}', g('The total-variation width: the widest gap of any event.', 'narrowing')),
  symbol('\\mathcal{W}', g('The process noise: the set of amounts by which the dynamics may miss.', 'filtering')),
  symbol('w',
    b('The strength: the power to which evidence is raised. Also called a learning rate.', 'possibility', ...ON_B),
    g('The width of an event: its possibility, less its necessity.', 'narrowing'),
    g('One value of the process noise.', 'filtering')),
  symbol('\\mathcal{X}', g('The space of all states.', 'possibility', 'narrowing')),
  symbol('x',
    b('The input of the regression.', 'updating'),
    g('The unknown state.', 'possibility', 'narrowing', 'filtering')),
  symbol('x^*', g('The true state.', 'narrowing')),
  symbol('\\hat{x}', g('The filter’s estimate of the state.', 'filtering')),
  symbol('y', both('What was observed.', 'updating', 'information#keeping-the-books', 'filtering')),
  symbol('Z_{\\mathrm{max}}', b('The height of the product, before the least loss is subtracted.', 'information')),
  symbol('\\alpha',
    both('The level of a cut, which holds every value that is at least this possible.', 'possibility', 'updating', 'narrowing#layers', 'filtering'),
    g('The exponent of a Hölder mean.', 'narrowing#means'),
    g('The probability given to the new region.', 'narrowing#reopening')),
  symbol('\\beta',
    b('The strength of the prior.', 'updating', 'information'),
    b('The slope of the true curve, in the regression.', LINE)),
  symbol('\\gamma', b('The bend of the true curve.', LINE)),
  symbol('\\Delta',
    b('The imbalance: information in, less information out.', 'information'),
    b('The difference in loss between two points.', 'axioms'),
    g('The hysteresis: half the band in which no filter hands over.', 'filtering')),
  symbol('\\delta', g('The width of a trapezoid’s ramp.', 'narrowing')),
  symbol('\\Theta', b('The set of all values that the unknown might take.', 'possibility')),
  symbol(['\\theta', '\\vartheta'], b('A candidate value of the unknown, which is fixed and not random.', 'possibility', ...ON_B)),
  symbol('\\hat\\theta_w', b('The posterior’s peak: the most possible slope.', 'updating')),
  symbol('\\kappa',
    g('Compatibility: how well a state agrees with the evidence.', 'narrowing'),
    g('The scale of the proxy: how nervous it is.', 'filtering')),
  symbol('\\Lambda_w', b('The precision of the generalised Bayes posterior: one over its variance.', 'updating')),
  symbol('\\lambda',
    b('The prior’s strength over the data’s. It places the mode.', STRENGTH),
    g('The rate at which states fade.', 'narrowing')),
  symbol('\\mu', g('The measure of size: length, volume or a count.', 'narrowing')),
  symbol('\\mu_0', b('The prior’s peak.', 'updating')),
  symbol('\\Pi', g('Possibility: the greatest height within an event.', 'possibility', 'axioms', 'narrowing')),
  symbol('\\Pi_e', g('The shape of the gate: that of the predicted readings, plus the sensor’s.', 'filtering')),
  symbol('\\Pi_y', g('The shape of the bound on the sensor’s error.', 'filtering')),
  symbol('\\pi',
    both('A possibility function: a height from 0 to 1 for each value, with its peak at 1.', 'possibility', 'narrowing', 'filtering'),
    b('The prior: a possibility function from before the data.', ...ON_B)),
  symbol(['\\pi(\\theta \\mid y)', '\\pi(\\cdot \\mid y)', '\\pi(\\theta \\mid Y)'], b('The posterior: prior times evidence, lifted to height 1.', ...ON_B)),
  symbol('\\pi_A', b('The prior, set to 0 outside A and lifted back to height 1.', 'axioms')),
  symbol('\\pi_{\\text{add}}', b('The posterior density of the ordinary, additive Bayes’ rule.', 'information')),
  symbol('\\pi^{\\text{valid}}', ours('The validified contour, whose cuts are confidence sets.', 'updating')),
  symbol('\\pi^-', g('The possibility function before the evidence.', 'narrowing')),
  symbol('\\pi^+', g('Credibility: the minimum of the prior and the compatibility.', 'narrowing')),
  symbol('\\bar\\pi', g('The benchmark, below which a state fades.', 'narrowing')),
  symbol('\\rho', ours('The blend of two ellipses, from the forecast at 0 to the sensor’s bound at 1.', 'filtering')),
  symbol('\\Sigma', g('The covariance of a bell.', 'filtering')),
  symbol('\\tau', b('The prior’s spread.', 'updating')),
  symbol('\\Phi', b('The update on one pair: from a difference in loss and the old odds, the new odds.', 'axioms')),
  symbol('\\chi_i', g('One of the points that a filter moves: a sigma point, or a support point.', 'filtering')),
  symbol('\\chi^2', g('The law of a sum of squared standard normals, as many as the bracket says.', 'filtering')),
  symbol('\\psi', b('An update rule: from a loss and a prior, a possibility function.', 'updating', 'axioms')),
  symbol('\\sup', both('The supremum: the greatest value, or the least ceiling if none is reached.', ...EVERYWHERE)),
  symbol('\\inf', both('The infimum: the least value, or the greatest floor if none is reached.', ...EVERYWHERE)),
  symbol('\\preceq', b('Is nowhere higher than, and so at least as informative as.', 'possibility')),
  symbol('\\oplus', g('The Minkowski sum: every member of one set, added to every member of the other.', 'filtering')),
];
