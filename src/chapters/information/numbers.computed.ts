// The numbers that the prose quotes as outputs, from the code that draws the figures.
import { THETAS } from '../../figures/imbalance/points.ts';
import { compute } from '../../figures/zellner/compute.ts';
import { scoreOf } from '../../possibility/score.ts';
import { significant } from '../../ui/format.ts';

export default {
  points: THETAS.length,
  sharper: significant(compute({ shift: 0, spread: 0.5 }).kl),
  bit: significant(1 / scoreOf({ bend: 0, k: 1 }, 0.5)),
};
