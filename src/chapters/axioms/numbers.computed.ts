// The numbers that the prose quotes as outputs, from the code that draws the figures.
import * as axioms from '../../figures/axioms/compute.ts';
import { FAVOURITE, parameters } from '../../figures/axioms/parameters.ts';
import { createStages } from '../../figures/core/stages.ts';
import { defaultsOf } from '../../figures/core/values.ts';
import * as odds from '../../figures/odds/compute.ts';
import { SINH } from '../../figures/odds/parameters.ts';
import { significant } from '../../ui/format.ts';

const { sides } = axioms.compute({ ...defaultsOf({ parameters }), ...FAVOURITE }, createStages());

export default {
  trials: axioms.TRIALS.length,
  rivals: { before: significant(sides[0][1]), after: significant(sides[1][1]) },
  sinh: odds.compute({ ...SINH, lemma: 'triangle' }).odds.map((each) => significant(each)),
};
