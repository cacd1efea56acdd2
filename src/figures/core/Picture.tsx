// The parts of a figure that show its state. A frame puts controls around them.
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { equal } from '../../numerics/equal.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { GhostContext } from '../../ui/plot/ghost.tsx';
import { HeldContext } from '../../ui/plot/marks.tsx';
import { type Shortcut, ShortcutContext } from '../../ui/plot/shortcut.ts';
import type { Figure } from './declaration.ts';
import type { FigureState, Instance } from './instance.ts';
import { Sentence } from './Sentence.tsx';
import { useRedraw } from './useSelected.ts';

interface Of {
  instance: Instance;
}

function Guarded(props: { state: FigureState; fallback?: ReactNode; children: ReactNode }) {
  const { state, fallback, children } = props;
  return (
    <Boundary attempt={state.values} fallback={fallback}>
      {state.failure ? fallback : children}
    </Boundary>
  );
}

const isDragStep = (before: FigureState, after: FigureState): boolean =>
  after.held && equal({ ...after, values: before.values, result: before.result }, before);

export function Picture({ instance }: Of): ReactNode {
  const { figure, store, calm, set } = instance;
  const state = store.getState();
  const shortcut = useMemo((): Shortcut => ({ now: store.getState }), [store]);
  useRedraw(store, (next) => next !== state && !(isDragStep(state, next) && shortcut.take?.()));
  const { values, result, progress, slow, failure, held, ghost } = state;
  const apology = (
    <p className="notice" role="alert">
      This figure could not be drawn with these settings. Reset brings it back. {failure}
    </p>
  );
  // Progress is reported many times a run, and leaves the last picture as it is.
  const view = useMemo(
    () => (
      <HeldContext.Provider value={held}>
        <ShortcutContext.Provider value={shortcut}>
          <figure.View {...{ values, result, set, held, calm }} />
        </ShortcutContext.Provider>
      </HeldContext.Provider>
    ),
    [figure, values, result, set, held, calm, shortcut],
  );
  return (
    <div className="picture">
      <GhostContext.Provider value={ghost}>
        <Guarded state={state} fallback={apology}>
          {view}
        </Guarded>
      </GhostContext.Provider>
      {figure.Progress && <figure.Progress instance={instance} />}
      {slow && progress !== null && !figure.Progress && (
        <label className="progress">
          Computing <progress value={progress} />
        </label>
      )}
    </div>
  );
}

const Described = ({ figure, state }: { figure: Figure; state: FigureState }): ReactNode => (
  <Sentence text={figure.describe(state.result, state.values)} />
);

export function Summary({ instance: { figure, calm } }: Of): ReactNode {
  const state = useStore(calm);
  return (
    <Guarded state={state}>
      <Described figure={figure} state={state} />
    </Guarded>
  );
}

export function Details({ instance: { figure, calm, set } }: Of): ReactNode {
  const state = useStore(calm);
  const { values, result, held } = state;
  return (
    figure.Details && (
      <div className="details">
        <Guarded state={state}>
          <figure.Details values={values} result={result} set={set} held={held} />
        </Guarded>
      </div>
    )
  );
}
