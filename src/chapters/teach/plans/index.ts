import * as narrowing from './narrowing.ts';
import { type Plan, timed } from './plan.ts';
import * as possibility from './possibility.ts';
import * as reasons from './reasons.ts';
import * as tracking from './tracking.ts';
import * as updating from './updating.ts';

export const PLANS: Record<string, Plan> = {
  short: {
    length: '20 minutes',
    title: 'Bayes’ rule without the integral',
    aim: 'The class can read a possibility function, update it, and say how well prior and data agree.',
    slides: [
      timed(5, possibility.search, {
        before:
          'Begin with the curve: height 0 rules a place out, and height 1 says that nothing speaks against it. Its top must reach 1, and its area means nothing.',
      }),
      timed(6, updating.multiply),
      timed(2, updating.vacuous),
      timed(3, updating.stronger),
      timed(4, updating.conflict, {
        after:
          'To close, have each student write the rule in one line, and name what it has in place of Bayes’ integral.',
      }),
    ],
  },
  long: {
    length: '90 minutes, with a break',
    title: 'Reasoning with what is possible',
    aim: 'From two coins to a satellite. The class can tell ignorance from chance, update a possibility function, give a reason for the rule, and say what it does not promise.',
    slides: [
      timed(7, possibility.coins, {
        before:
          'Give the route: a language for ignorance, a rule for learning, a break, why that rule, and a satellite.',
      }),
      timed(5, possibility.search),
      timed(5, possibility.undecided),
      timed(4, possibility.cuts),
      timed(6, possibility.ceilings),
      timed(7, updating.multiply, {
        before: 'Second part: we can say what we know, so how do we learn?',
      }),
      timed(3, updating.vacuous),
      timed(4, updating.stronger),
      timed(9, updating.conflict, {
        after: 'The last five of these minutes are the break. B blanks the screen.',
      }),
      timed(4, updating.outlier, {
        before: 'Restart by having the class dictate the rule to you.',
      }),
      timed(6, updating.swap, { before: 'Third part: why this rule and no other?' }),
      timed(5, reasons.score),
      timed(6, reasons.colleague),
      timed(5, updating.coverage),
      timed(5, tracking.grazing, {
        before: 'Last part: the same ideas at work, with heights of 0 and 1 only.',
      }),
      timed(9, tracking.burn, {
        after:
          'Keep three minutes to close. Each student writes down one thing that a possibility function can say and a probability cannot, and one thing that it does not promise.',
      }),
    ],
  },
  'lecture-1': {
    length: 'Lecture 1 of 3, 50 minutes',
    title: 'How to say “I don’t know”',
    aim: 'The class can work out possibility, necessity and cuts, and say which probabilities a possibility function allows.',
    slides: [
      timed(7, possibility.coins),
      timed(6, possibility.search),
      timed(6, possibility.undecided),
      timed(5, possibility.cuts),
      timed(4, possibility.noIdea),
      timed(4, possibility.whoSaysMore),
      timed(7, possibility.ceilings),
      timed(4, possibility.corner),
      timed(7, possibility.scaledDensity, {
        after:
          'For next time: do the exercises of the chapter Possibility, and guess what becomes of Bayes’ rule when nothing need add up to 1.',
      }),
    ],
  },
  'lecture-2': {
    length: 'Lecture 2 of 3, 50 minutes',
    title: 'One rule, and two reasons for it',
    aim: 'The class can update a possibility function, outline both derivations of the rule, and explain why its strength must be calibrated.',
    slides: [
      timed(8, updating.multiply, {
        before: 'Begin by collecting last time’s guesses at the rule.',
      }),
      timed(3, updating.additive),
      timed(3, updating.stronger),
      timed(3, updating.conflict),
      timed(5, reasons.score, { before: 'First reason: information should be conserved.' }),
      timed(6, reasons.colleague),
      timed(7, reasons.forgetful, {
        before: 'Second reason: a method should not disagree with itself.',
      }),
      timed(6, reasons.thirdPoint),
      timed(3, updating.climb, { before: 'Neither reason chooses w.' }),
      timed(6, updating.coverage, {
        after:
          'For next time: do the exercises of the chapter Updating, and read the proof in Axioms.',
      }),
    ],
  },
  'lecture-3': {
    length: 'Lecture 3 of 3, 50 minutes',
    title: 'From ranges to a satellite',
    aim: 'The class can bound an expectation, measure the ignorance that is left, and weigh a set-based tracker against a Kalman filter.',
    slides: [
      timed(7, narrowing.layers, {
        before:
          'Begin by recalling the triangle of the first lecture: many probabilities, so many expectations.',
      }),
      timed(5, narrowing.tank),
      timed(5, narrowing.worstEvent),
      timed(4, narrowing.newRegion),
      timed(5, tracking.banana),
      timed(6, tracking.grazing),
      timed(6, tracking.kalman),
      timed(6, tracking.burn),
      timed(6, tracking.smallBias, {
        after:
          'Close the course with a vote: which filter would they fly, and what would they add to it?',
      }),
    ],
  },
};
