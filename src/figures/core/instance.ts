import { createStore, type StoreApi } from 'zustand/vanilla';
import { equal } from '../../numerics/equal.ts';
import type { Ghost } from '../../ui/plot/ghost.tsx';
import { inBackground } from './background.ts';
import { calmed } from './calm.ts';
import type { Figure, Values } from './declaration.ts';
import { createStages } from './stages.ts';
import { changed, defaultsOf, type Entries, type Problem, readEntries } from './values.ts';

export interface FigureState {
  values: Values;
  /** The last that was finished. */
  result: unknown;
  /** The share of a heavy stage that is done, while one runs. */
  progress: number | null;
  /** Whether that work has outlasted a frame. Quicker work is not shown, as that would flicker. */
  slow: boolean;
  /** Why there is no result for these values. */
  failure: string | null;
  /** The values from a link, an attribute or a script that were skipped. */
  problems: Problem[];
  held: boolean;
  /** An earlier picture, drawn in grey for comparison. */
  ghost: Ghost | null;
}

/** One figure on one page. */
export interface Instance {
  figure: Figure;
  store: StoreApi<FigureState>;
  /** The store, for words and tables, which follow a drag a few times a second. */
  calm: StoreApi<FigureState>;
  /** Takes values known to be good, from a slider or a handle. */
  set(change: Partial<Values>): void;
  /** Takes what the reader typed, or returns why it cannot. */
  enter(name: string, typed: string): string | undefined;
  /** Takes values from outside, on top of `base`, and shows a message for each bad one. */
  load(entries: Entries, base?: Values): void;
  /** The result for the current values, once it is finished. */
  settled(): Promise<unknown>;
  /** Stops any work in the background, until `resume` or the next change. */
  close(): void;
  resume(): void;
}

/** `start` is a change from the defaults. If it alters a heavy stage's input, call `resume`. */
export function createInstance(figure: Figure, start: Partial<Values> = {}): Instance {
  const { heavy } = figure;
  const stage = createStages();
  const defaults = defaultsOf(figure);
  let finished = { input: heavy?.input(defaults), output: heavy?.opening };
  let wanted = finished.input;
  let shown = finished;

  function computed(values: Values): Partial<FigureState> {
    shown = finished;
    try {
      return { result: figure.compute(values, stage, finished.output), failure: null };
    } catch (error) {
      return { failure: String(error) };
    }
  }

  const first = changed(figure, defaults, start);
  const store = createStore<FigureState>(() => ({
    values: first,
    result: undefined,
    progress: null,
    slow: false,
    failure: null,
    problems: [],
    held: false,
    ghost: null,
    ...computed(first),
  }));

  const background =
    heavy &&
    inBackground(heavy, (report) => {
      if ('progress' in report) return store.setState({ progress: report.progress, slow: true });
      if ('failure' in report) {
        wanted = finished.input;
        return store.setState({ progress: null, failure: report.failure });
      }
      const output = heavy.merge?.(report.output, finished.output) ?? report.output;
      finished = { input: wanted, output };
      // In a drag, the next move comes before the next frame, and one redraw can serve both.
      if (store.getState().held) requestAnimationFrame(showFinished);
      else showFinished();
    });

  function showFinished(): void {
    if (shown !== finished)
      store.setState({ progress: null, ...computed(store.getState().values) });
  }

  function show(values: Values, problems = store.getState().problems): void {
    const input = heavy?.input(values);
    let { progress, slow, held, values: before } = store.getState();
    const moved = !equal(values, before);
    if (!equal(input, wanted) && !(held && heavy?.canWait?.(input, finished.output))) {
      wanted = input;
      slow &&= progress !== null && shown === finished;
      background?.run(equal(input, finished.input) ? undefined : input);
      progress = 0;
    }
    store.setState({
      ...(moved && { values }),
      ...((moved || shown !== finished) && computed(values)),
      progress: equal(wanted, finished.input) ? null : progress,
      slow,
      problems,
    });
  }

  return {
    figure,
    store,
    calm: calmed(store),
    set: (change) => show(changed(figure, store.getState().values, change)),
    enter(name, typed) {
      const { values, problems } = readEntries(figure, store.getState().values, [[name, typed]]);
      if (problems.length === 0) show(values);
      return problems[0]?.reason;
    },
    load(entries, base = store.getState().values) {
      const { values, problems } = readEntries(figure, base, entries);
      show(values, problems);
    },
    settled: () =>
      new Promise((resolve, reject) => {
        const unsubscribe = store.subscribe(check);
        function check({ progress, failure, result }: FigureState): void {
          if (progress !== null) return;
          unsubscribe();
          if (failure) reject(new Error(failure));
          else resolve(result);
        }
        check(store.getState());
      }),
    close() {
      background?.close();
      wanted = finished.input;
    },
    resume: () => show(store.getState().values),
  };
}
