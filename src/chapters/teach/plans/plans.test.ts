import { describe, expect, test } from 'vitest';
import { minutesOf, readDeck, writeDeck } from '../../../decks/deck.ts';
import { loadFigure } from '../../../figures/registry.ts';
import { stateAfter } from '../../teaching/state.fixture.ts';
import { deckOf } from './deck-of.ts';
import { PLANS } from './index.ts';
import * as narrowing from './narrowing.ts';
import * as possibility from './possibility.ts';
import * as reasons from './reasons.ts';
import * as tracking from './tracking.ts';
import * as updating from './updating.ts';

const STEPS = { ...possibility, ...updating, ...reasons, ...narrowing, ...tracking };

const to = (digits, x) => Number(x.toFixed(digits));
const c = ({ logC }) => to(2, Math.exp(logC));
const span = ({ cut: [[from, until]] }) => to(6, until - from);
const tuple = (heights) => `(${heights.map((height) => to(2, height)).join(', ')})`;
const favourite = (heights) => 'abc'[heights.indexOf(1)];
const inside = ({ finalError, finalBound }) => finalError <= finalBound;

/**
 * What each step's figure shows, before the reveal (b) and after it (a). A text must be among the
 * step's words, and anything else must be true. `at` gives the result after a further change.
 */
const CLAIMS = {
  coins: (b, a) => [
    b.unknown.probabilityOfHeads === 0.5 && a.unknown.probabilityOfHeads === 0.5,
    `£0.40 climbs from ${b.unknown.verdict.necessity} to ${to(2, a.unknown.verdict.necessity)}`,
  ],
  search: (b, a) => [
    a.necessity === b.necessity,
    `stays at ${to(6, a.necessity)}`,
    `rival, at ${a.outside[0]} km`,
  ],
  undecided: (b, a) => [`then Π = ${b.possibility}.`, `then N = ${a.necessity}.`],
  cuts: (b, a, { alpha }) => [
    b.cut.length === 2 && a.cut.length === 1,
    `higher than ${alpha}, so its necessity is ${to(3, a.necessity)}.`,
  ],
  noIdea: async (_, a, __, at) => [
    `line at ${a.possibility}`,
    ...[a, await at({ event: [0, 1] })].map((r) => `Π = ${r.possibility} and N = ${r.necessity}`),
  ],
  whoSaysMore: (b, a) => [b.relation === 'more', a.relation === 'incomparable'],
  ceilings: (_, { forecast: { chances, breach }, credalSet }) => [
    chances.every((chance, i) => chance <= credalSet.possibilities[i]),
    `gets ${to(6, 100 * breach.probability)}%, and its possibility is only ${breach.possibility}`,
  ],
  corner: (b, { forecast, credalSet: { possibilities, vertices } }) => [
    !b.forecast.breach && Boolean(forecast.breach),
    vertices.every(([sun]) => sun > 0.9),
    `always has possibility ${Math.max(...possibilities)}`,
  ],
  scaledDensity: (b, a) => [
    b.scaled.holds && !a.scaled.holds && a.duboisPrade.holds,
    `N = ${to(2, a.scaled.necessity)} to an event of probability ${to(2, a.probability)}`,
  ],

  multiply: (b, a) => [
    span(a) === span(b),
    `still ${to(3, Math.max(...a.posterior.flat().map(([, height]) => height)))}`,
    `from ${c(b)} to ${c(a)}`,
  ],
  vacuous: (_, a) => [`${a.modeSet}` === `${a.evidence.peaks}`, `c rises to ${c(a)}`],
  stronger: (b, a) => [span(a) < span(b), `c falls from ${c(b)} to ${c(a)}`],
  outlier: (b, a) => [`mean, ${to(6, b.modeSet[0][0])}`, `median, ${to(6, a.modeSet[0][0])}`],
  conflict: (b, a) => [c(b) === 1, `product is ${c(a)} everywhere, so c = ${c(a)}`],
  additive: (_, a) => [`gets ${to(0, 100 * a.additive.probabilityOfCut)}%`],
  swap: (b, a) => [
    ...[b.beliefs.at(-1), b.reversed].map((heights) => `product gives ${tuple(heights)}`),
    `A then B gives ${tuple(a.beliefs.at(-1))}, but B then A gives ${tuple(a.reversed)}`,
  ],
  climb: (b, a) => [a.logC > b.logC, `${a.strengths}` === '0.25,0.25'],
  coverage: (b, a, { alpha }) => [
    `in ${to(1, 100 * b.exactRawCoverage)}% of experiments`,
    `In ${to(1, 100 * a.exactRawCoverage)}% of them`,
    `keeps to ${100 * (1 - alpha)}%`,
    Math.abs(a.validified.coverage - (1 - alpha)) < 0.02,
  ],

  score: (b, a) => [!b.addsUp && a.addsUp, `${to(3, a.scoreOfA)} and ${to(3, a.scoreOfB)}`],
  colleague: (b, a) => [
    b.regime === 'conservation' && a.regime === 'creation',
    a.delta.filter((delta) => delta > -1e-9).length === 1,
  ],
  forgetful: (b, { sides, lamps }) => {
    const [first, second, ...others] = lamps.flatMap(({ lit }, i) => (lit ? [] : `A2.${i + 1}`));
    return [
      b.lamps.every(({ lit }) => lit) && others.length === 0,
      `in turn they favour part ${favourite(sides[0])}`,
      `at once they favour part ${favourite(sides[1])}`,
      `breaks ${first}, and also ${second}`,
    ];
  },
  thirdPoint: (b, a) => [b.holds && !a.holds, `both ${to(2, a.odds[0])} and ${to(2, a.odds[1])}`],

  layers: (_, { integrals: { upper, lower } }) => [`${to(6, upper)} and ${to(6, lower)}`],
  tank: (_, { steps }) =>
    [1, 3].map((k) => `from ${to(6, steps[k].lower)} to ${to(6, steps[k].upper)}`),
  worstEvent: (b, a, { event }) => [
    b.widths.area === 1 && b.widths.variation === 1,
    `falls to ${to(6, a.widths.area)}, but total variation stays at ${a.widths.variation}`,
    a.event.possibility - a.event.necessity === 1,
    `below ${event}`,
  ],
  newRegion: (_, a) => [`height 1, so the width is ${to(6, a.newWidth)}`],

  banana: (b, a) => [
    `moves ${b.espf.moved.length} points`,
    `with ${a.espf.moved.length} points`,
    `holds about ${to(0, 100 * b.espf.held)}%`,
    `Still about ${to(0, 100 * a.espf.held)}%`,
  ],
  grazing: (b, a) => [!a.conflict, a.monitor.logDet < b.monitor.logDet],
  kalman: (b, a) => [
    !b.agrees && a.agrees,
    `variance ${to(3, b.forecast.variance)}, where Kalman has ${b.kalman.forecast.variance}`,
    `then has variance ${to(3, a.forecast.variance)}`,
  ],
  burn: (b, { outcomes: { ukf, espf, reopening } }) => [
    inside(b.outcomes.ukf) && inside(b.outcomes.espf),
    espf.reopenedAt.length > 0 && inside(espf) && inside(reopening),
    ukf.finalError > 10 * ukf.finalBound,
  ],
  smallBias: (_, { outcomes: { espf, reopening } }, { bias }) => [
    espf.reopenedAt.length === 0,
    Math.abs(reopening.bias - bias) < 1,
  ],
};

test.each(Object.keys(STEPS))(
  '%s says what its figure shows',
  { timeout: 30_000 },
  async (name) => {
    const { figure: id, start, change, question, answer } = STEPS[name];
    const figure = await loadFigure(id);
    const [before, after] = [
      await stateAfter(figure, start),
      await stateAfter(figure, start, change),
    ];
    const at = async (further) => (await stateAfter(figure, start, change, further)).result;
    let unchecked = answer;
    for (const claim of await CLAIMS[name](before.result, after.result, after.values, at)) {
      if (typeof claim === 'string') {
        expect(`${question} ${answer}`).toContain(claim);
        unchecked = unchecked.replace(claim, '');
      } else expect(claim).toBe(true);
    }
    expect(unchecked).not.toMatch(/\d/);
  },
);

describe.each(Object.entries(PLANS))('the plan %s', (_, plan) => {
  test('takes as long as it says', () => {
    expect(plan.length).toMatch(new RegExp(`\\b${minutesOf(plan.slides)} minutes`));
  });

  test('is a deck that survives its file', async () => {
    const deck = await deckOf(plan);
    expect(readDeck(writeDeck(deck))).toEqual(deck);
  });
});
