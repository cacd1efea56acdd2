// What a chapter asks of its reader. The words are in the essay; `tasks.test.ts` checks the rest.

export interface State<V, Result> {
  values: V;
  result: Result;
}

/** Answered by moving a figure. Both states are changes from the figure's defaults. */
export interface ExerciseTask<V = object, Result = unknown> {
  figure: string;
  start: Partial<V>;
  /** On top of `start`. */
  answer: Partial<V>;
  /** Settings that must stay as they start, where changing them would dodge the question. */
  keep?: (keyof V & string)[];
  accepts(state: State<V, Result>): boolean;
}

/** The reader picks an outcome, and then the figure moves. */
export interface PredictionTask<V = object, Result = unknown> {
  figure: string;
  start: Partial<V>;
  /** On top of `start`. */
  change: Partial<V>;
  /** From a key to what the reader sees. */
  choices: Record<string, string>;
  /** The key of the choice that came true. */
  outcome(before: State<V, Result>, after: State<V, Result>): string;
}

/** A number in a sentence that follows the chapter's figure. */
export interface Reading<V = object, Result = unknown> {
  figure: string;
  text(state: State<V, Result>): string;
}
