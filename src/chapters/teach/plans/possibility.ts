import type { Step } from './plan.ts';

const PATH = { heights: [0.1, 0.25, 1, 0.2, 0.6, 0.3, 0.1], event: [1.25, 3], alpha: 0.45 };
const WEATHER = { heights: [1, 0.7, 0.4], odds: [55, 25, 20] };

export const coins: Step = {
  figure: 'ignorance',
  title: 'Two coins',
  question:
    'One coin is known to be fair. The other is a mystery, so we toss it 200 times and see 100 heads. What happens to its probability of heads? Have we learnt anything?',
  answer:
    'The probability stays at ½. But the necessity that a ticket is worth £0.40 climbs from 0 to 0.98. One number could not show what we learnt.',
  notes:
    'Ask first which coin they would rather bet on. The blue curve gives each bias a height from 0, ruled out, to 1, nothing speaks against it. Only its top must reach 1, so knowing nothing is the flat line. Necessity is 1 minus the highest point on the losing side of the price.',
  start: { price: 0.4, heads: 0, tails: 0 },
  change: { heads: 100, tails: 100 },
};

export const search: Step = {
  figure: 'events',
  title: 'Possibility and necessity',
  question:
    'A key is lost on a path. Π(A) is the highest point over the stretch A, and N(A) is 1 minus the highest point outside it. We double the search, to 0–3.5 km. What happens to N?',
  answer:
    'Nothing: it stays at 0.4. The best rival, at 4 km, is still outside A, and only the best rival counts.',
  notes:
    'Take a vote: doubles, rises a little, or stays. Probability adds over an event; possibility takes the maximum. Afterwards, drag the right end past 4 km and watch N begin to rise.',
  start: PATH,
  change: { event: [0, 3.5] },
};

export const undecided: Step = {
  figure: 'events',
  title: 'Somewhere in between',
  question:
    'Find a stretch A whose possibility and necessity both lie strictly between 0 and 1. You may reshape the curve too.',
  answer:
    'There is none. If the peak is inside A, then Π = 1. If it is outside, as here, then N = 0. An event must be fully possible before it can be at all necessary.',
  notes:
    'Let the class call out stretches, and try each one. Z undoes a try. Then ask a pair for the two-line proof.',
  start: PATH,
  change: { event: [3.25, 5] },
};

export const cuts: Step = {
  figure: 'events',
  title: 'A bolder guess',
  question:
    'The α-cut is every place whose height is at least α. Raise α to 0.8, and search only the cut. How many pieces has it, and how necessary is it that the key is there?',
  answer:
    'One piece, inside the old cut. Nothing outside it is higher than 0.8, so its necessity is 0.2. A bolder guess is a weaker promise.',
  notes:
    'In general the α-cut has necessity at least 1 − α. Turn on the stack of cuts: together they are the curve.',
  start: PATH,
  change: { alpha: 0.8, event: [1.7333, 2.25] },
};

export const noIdea: Step = {
  figure: 'events',
  title: 'Saying “I don’t know”',
  question:
    'Draw the curve of someone who has no idea where the key is. What are Π and N for the first kilometre? For the first five?',
  answer:
    'The flat line at 1. Both stretches have Π = 1 and N = 0, as has any that leaves some of the path out. A uniform probability would back the longer one, five to one.',
  notes:
    'Ask what a uniform probability says about the square of the distance. It is no longer uniform, while the flat line stays flat under any relabelling.',
  start: { ...PATH, event: [0, 1] },
  change: { heights: [1, 1, 1, 1, 1, 1, 1], event: [0, 5] },
};

export const whoSaysMore: Step = {
  figure: 'order',
  title: 'Who says more?',
  question:
    'f is more informative than g when it is nowhere higher. Now f becomes a needle at 4.5, wholly within the base of g. Who says more?',
  answer:
    'Neither. At its tip the needle allows fully what g doubts, and elsewhere it rules out what g allows. Narrower is not the same as more informative.',
  notes:
    'This is a partial order, with the flat line on top. Slide the needle under the flat top of g to make the two comparable again.',
  start: { view: 'compare', top: [2.2, 3.9], ramp: 1.5 },
  change: { peak: 4.5, spread: 0.3 },
};

export const ceilings: Step = {
  figure: 'credal',
  title: 'The probabilities inside',
  question:
    'Read Π as a ceiling on the probability of every event. Sun has possibility 1, cloud 0.7 and rain 0.4. Is the forecast “sun 20%, cloud 50%, rain 30%” allowed?',
  answer:
    'No. Each outcome keeps under its own ceiling, but “cloud or rain” gets 80%, and its possibility is only 0.7.',
  notes:
    'Each point of the triangle is one forecast, and the shaded polygon is the credal set. Ask which event makes each of its two walls. Then drag P around it, and read off the lowest and highest expected payoff.',
  start: WEATHER,
  change: { odds: [20, 50, 30] },
};

export const corner: Step = {
  figure: 'credal',
  title: 'Where the set can shrink to',
  question:
    'As evidence comes in, the bars fall and the credal set shrinks. Could it close in on the forecast P, in the middle of the triangle?',
  answer:
    'No. Some outcome always has possibility 1, so the forecast that is sure of it is always allowed. The set can close in only on a corner.',
  notes:
    'Defs. 4.1 and 4.2 of The Geometry of Knowing let Π and N meet at a spread-out probability. On our reading, which the authors have not confirmed, they meet only at a point mass. The chapter Possibility has a note.',
  start: WEATHER,
  change: { w: 8 },
};

export const scaledDensity: Step = {
  figure: 'transform',
  title: 'From a density to a possibility',
  question:
    'Scale a normal density to height 1, and N ≤ P ≤ Π holds for every event. Will it still hold for the Cauchy density?',
  answer:
    'No. The scaled density gives N = 0.86 to an event of probability 0.78. Low tails can hold much probability. The Dubois–Prade transform counts them in, and holds.',
  notes:
    'Dubois–Prade gives each value the probability of all values that are no likelier. For the normal, that is the two-sided p-value.',
  start: { law: 'normal', scale: 1, event: [-2.5, 3] },
  change: { law: 'cauchy' },
};
