/** G's Table 3: a possibilistic idea, its analogue, when the paper has them meet, and what we find. */
// biome-ignore format: one row a line.
export const CORRESPONDENCE: [string, string, string, string][] = [
  ['Distribution $π$', 'Density $p$', 'At collapse', 'One has height 1 and the other area 1. A $π$ with some area has not collapsed.'],
  ['Possibility $Π(A)$', 'Probability $P(A)$', 'When $π = p$', 'Only when one state is certain. Otherwise it is a ceiling.'],
  ['Necessity $N(A)$', '$1 - P(\\text{not } A)$', 'When $π = p$', 'Likewise. Otherwise it is a floor.'],
  ['Credal set', 'One probability', 'At width 0', 'When the total-variation width is 0. No area is not enough: think of two spikes.'],
  ['Choquet or Sugeno integral', 'Lebesgue integral', 'At collapse', 'All three give the payoff of the certain state, if that lies in $[0, 1]$.'],
  ['Width $\\overline{W}$', '0', 'As the width vanishes', 'A single probability leaves no event a gap.'],
  ['The ESPF’s gate', 'Kalman’s update', 'In the Gaussian limit', 'When a product with the likelihood replaces the gate.'],
];
