// A deck being given: where it stands, and what each key does to it.
import { createStore, type StoreApi } from 'zustand/vanilla';
import { glide } from '../../chapters/teaching/glide.ts';
import type { Figure, Values } from '../../figures/core/declaration.ts';
import type { Instance } from '../../figures/core/instance.ts';
import type { OnPage } from '../../figures/core/on-page.ts';
import { traceGhost } from '../../ui/plot/trace-ghost.ts';
import type { Deck } from '../deck.ts';
import { hasAnswer, instanceAt, readState } from '../slides.ts';
import { type Moves, recordMoves } from './undo.ts';

/** A slide's figure. It stays as the class left it until the talk ends. */
export interface Scene {
  instance: Instance;
  moves: Moves;
  /** A reveal takes time, and whatever follows must wait its turn. */
  queue: Promise<void>;
}

interface TalkState {
  index: number;
  /** The slides whose answers are on show. */
  answered: number[];
  scenes: Record<number, Scene>;
  notes: boolean;
  /** Whether the figure's tables stand in for its picture. */
  tables: boolean;
  blank: boolean;
}

export interface Occasion extends Pick<OnPage, 'linkTo'> {
  /** It has at least one slide. */
  deck: Deck;
  start?: number;
  onTurn?(index: number): void;
  /** Gets the values of the figure last on show. */
  onClose(values?: Values): void;
}

export interface Talk extends Pick<Occasion, 'deck' | 'linkTo'> {
  store: StoreApi<TalkState>;
  /** Gives the current slide its figure, once that has loaded. */
  enter(figure: Figure): void;
  go(index: number): void;
  next(): void;
  back(): void;
  answer(): void;
  ghost(): void;
  undo(): void;
  tables(): void;
}

export function createTalk({ deck, linkTo, start = 0 }: Occasion, screen: Element): Talk {
  const within = (index: number): number => Math.max(0, Math.min(deck.slides.length - 1, index));
  const store = createStore<TalkState>(() => ({
    index: within(start),
    answered: [],
    scenes: {},
    notes: false,
    tables: false,
    blank: false,
  }));

  function now() {
    const { index, answered, scenes } = store.getState();
    const scene = scenes[index] as Scene | undefined;
    return { index, answered, scene, slide: deck.slides[index], shown: answered.includes(index) };
  }

  /** Takes the figure to its answer, over a ghost of where it was, or back to its question. */
  function move(): void {
    const { scene, slide, shown, index } = now();
    if (!scene || !slide.revealed) return;
    const { instance, moves } = scene;
    const state = shown ? slide.revealed : slide.values;
    scene.queue = scene.queue.then(async () => {
      const ghost = shown && index === now().index ? traceGhost(screen) : null;
      instance.store.setState({ ghost });
      // The frame reports a failure of its own.
      if (ghost) await glide(instance, readState(instance.figure, state).values).catch(() => {});
      else instance.load([], readState(instance.figure, state).values);
      instance.store.setState({ problems: readState(instance.figure, state).problems });
      moves.forget();
    });
  }

  function answer(): void {
    const { index, answered, slide, shown } = now();
    if (!hasAnswer(slide)) return;
    store.setState({
      answered: shown ? answered.filter((i) => i !== index) : [...answered, index],
      tables: false,
    });
    move();
  }

  function go(index: number): void {
    if (within(index) === now().index) return;
    // A ghost belongs to the plots that it was traced from, and those leave with the slide.
    now().scene?.instance.store.setState({ ghost: null });
    store.setState({ index: within(index), tables: false });
  }

  return {
    deck,
    linkTo,
    store,
    enter(figure) {
      const { index, scene, slide, shown } = now();
      if (scene) return;
      const instance = instanceAt(figure, (shown && slide.revealed) || slide.values);
      const entered = { instance, moves: recordMoves(instance), queue: Promise.resolve() };
      store.setState(({ scenes }) => ({ scenes: { ...scenes, [index]: entered } }));
    },
    go,
    next: () => (hasAnswer(now().slide) && !now().shown ? answer() : go(now().index + 1)),
    back: () => (now().shown ? answer() : go(now().index - 1)),
    answer,
    ghost: () =>
      now().scene?.instance.store.setState(({ ghost }) => ({
        ghost: ghost ? null : traceGhost(screen),
      })),
    undo: () => now().scene?.moves.undo(),
    tables() {
      if (now().scene?.instance.figure.Details)
        store.setState(({ tables }) => ({ tables: !tables }));
    },
  };
}
