// The parts of a figure that show its state. A frame puts controls around them.
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Boundary } from '../../ui/Boundary.tsx';
import { GhostContext } from '../../ui/plot/ghost.tsx';
import type { Instance } from './instance.ts';
import { Sentence } from './Sentence.tsx';

interface Of {
  instance: Instance;
}

function Guarded(props: Of & { fallback?: ReactNode; children: ReactNode }): ReactNode {
  const { values, failure } = useStore(props.instance.store);
  return (
    <Boundary attempt={values} fallback={props.fallback}>
      {failure ? props.fallback : props.children}
    </Boundary>
  );
}

export function Picture({ instance }: Of): ReactNode {
  const { figure, store, set } = instance;
  const { values, result, progress, failure, held, ghost } = useStore(store);
  const apology = (
    <p className="notice" role="alert">
      This figure could not be drawn with these settings. Reset brings it back. {failure}
    </p>
  );
  return (
    <div className="picture">
      <GhostContext.Provider value={ghost}>
        <Guarded instance={instance} fallback={apology}>
          <figure.View values={values} result={result} set={set} held={held} />
        </Guarded>
      </GhostContext.Provider>
      {progress !== null && (
        <label className="progress">
          Computing <progress value={progress} />
        </label>
      )}
    </div>
  );
}

function Described({ instance: { figure, store } }: Of): ReactNode {
  const { values, result } = useStore(store);
  return <Sentence text={figure.describe(result, values)} />;
}

export const Summary = ({ instance }: Of): ReactNode => (
  <Guarded instance={instance}>
    <Described instance={instance} />
  </Guarded>
);

export function Details({ instance }: Of): ReactNode {
  const { figure, store, set } = instance;
  const { values, result, held } = useStore(store);
  return (
    figure.Details && (
      <div className="details">
        <Guarded instance={instance}>
          <figure.Details values={values} result={result} set={set} held={held} />
        </Guarded>
      </div>
    )
  );
}
