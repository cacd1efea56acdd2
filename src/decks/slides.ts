// Between a slide and the figure that it shows.
import type { Figure, Values } from '../figures/core/declaration.ts';
import { createInstance, type Instance } from '../figures/core/instance.ts';
import { defaultsOf, type Problem, readEntries, toQuery } from '../figures/core/values.ts';
import type { Slide, State } from './deck.ts';

export const spellOut = (values: Values): State => Object.fromEntries(toQuery(values));

export const slideOf = (figure: Figure, values: Values): Slide => ({
  figure: figure.id,
  title: figure.title,
  question: '',
  answer: '',
  notes: '',
  minutes: 0,
  values: spellOut(values),
});

export const readState = (figure: Figure, state: State): { values: Values; problems: Problem[] } =>
  readEntries(figure, defaultsOf(figure), Object.entries(state));

/** A value that does not load is among the instance's problems. Call `resume` to set it going. */
export function instanceAt(figure: Figure, state: State): Instance {
  const { values, problems } = readState(figure, state);
  const instance = createInstance(figure, values);
  instance.store.setState({ problems });
  return instance;
}

/** Writes only what was changed or is absent, so that a value which does not load is kept. */
export function amended(state: State, before: Values, after: Values): State {
  const [old, now] = [before, after].map(spellOut);
  const changes = Object.entries(now).filter(([name, text]) => text !== old[name]);
  return { ...now, ...state, ...Object.fromEntries(changes) };
}

export const hasAnswer = (slide: Slide): boolean => Boolean(slide.answer || slide.revealed);
