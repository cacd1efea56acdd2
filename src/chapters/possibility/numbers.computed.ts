// The numbers that the prose quotes as outputs, from the code that draws the figures.
import { createStages } from '../../figures/core/stages.ts';
import { defaultsOf } from '../../figures/core/values.ts';
import { compute as credal } from '../../figures/credal/compute.ts';
import { parameters as credalParameters } from '../../figures/credal/parameters.ts';
import { compute as events } from '../../figures/events/compute.ts';
import { parameters as eventsParameters } from '../../figures/events/parameters.ts';
import { compute as ignorance } from '../../figures/ignorance/compute.ts';
import { compute as transform } from '../../figures/transform/compute.ts';
import { parameters as transformParameters } from '../../figures/transform/parameters.ts';
import { duboisPrade } from '../../possibility/transform.ts';
import { listed, significant } from '../../ui/format.ts';

const stage = createStages();
const two = (x: number): string => significant(x, 2);

const necessityAfter = (each: number, price: number): string =>
  two(ignorance({ price, heads: each, tails: each }, stage).unknown.verdict.necessity);

const key = events({ ...defaultsOf({ parameters: eventsParameters }), alpha: 0.5 }, stage);
const stall = credal(defaultsOf({ parameters: credalParameters }), stage).credalSet;
const opening = defaultsOf({ parameters: transformParameters });
const cauchy = transform(opening, stage);
const slab = transform({ ...opening, law: 'spike', event: [1, 5] }, stage);

export default {
  coin: {
    afterTen: necessityAfter(5, 0.4),
    afterMany: necessityAfter(100, 0.4),
    atQuarter: necessityAfter(5, 0.25),
  },
  key: {
    from: significant(key.cut[0][0]),
    to: significant(key.cut[1][1]),
  },
  stall: { lower: two(stall.lower), upper: two(stall.upper) },
  cauchy: { probability: two(cauchy.probability), necessity: two(cauchy.scaled.necessity) },
  slab: { probability: two(slab.probability), possibility: two(slab.scaled.possibility) },
  forecast: listed(duboisPrade([0.5, 0.3, 0.2]).map(two)),
  tightest: listed(duboisPrade([0.25, 0.6, 0.15]).map(two)),
};
