import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Values } from '../../figures/core/declaration.ts';
import { Frame } from '../../figures/core/Frame.tsx';
import { createInstance, type Instance } from '../../figures/core/instance.ts';
import { useOnPage } from '../../figures/core/on-page.ts';
import { changed, defaultsOf } from '../../figures/core/values.ts';
import { useHydrated } from '../../ui/useHydrated.ts';
import type { ExerciseTask } from './tasks.ts';
import { SOLVED, verdictOn } from './verdict.ts';
import './teaching.css';

interface Parent {
  children: ReactNode;
}

const ShowAnswer = createContext<(() => void) | undefined>(undefined);

function Attempt({ task, instance }: { task: ExerciseTask<Values>; instance: Instance }) {
  const { linkTo } = useOnPage();
  const verdict = useStore(instance.calm, (state) => verdictOn(task, instance.figure, state));
  useEffect(() => {
    instance.resume();
    return instance.close;
  }, [instance]);
  return (
    <div className="band attempt">
      <div>
        <p className="verdict" role="status" data-solved={verdict === SOLVED || undefined}>
          {verdict}
        </p>
      </div>
      <div>
        <Frame
          instance={instance}
          linkTo={(values) => linkTo(task.figure, values)}
          opening={() => Object.entries(task.start)}
        />
      </div>
    </div>
  );
}

/** A task with its own copy of a figure, so that the reader need not scroll away to answer. */
export function Exercise({ of: task, children }: Parent & { of: ExerciseTask<Values> }): ReactNode {
  const figure = useOnPage().instanceOf(task.figure)?.figure;
  const ready = useHydrated() && figure;
  const [instance, setInstance] = useState<Instance>();
  const [open, setOpen] = useState(false);

  function attempt(wanted: boolean, change?: Partial<Values>): void {
    if (!figure) return;
    const current = instance ?? createInstance(figure, task.start);
    if (change)
      current.load(Object.entries(change), changed(figure, defaultsOf(figure), task.start));
    setInstance(current);
    setOpen(wanted);
  }

  return (
    <>
      <div className="task exercise">
        <p className="kicker">Exercise</p>
        <ShowAnswer.Provider value={ready ? () => attempt(true, task.answer) : undefined}>
          {children}
        </ShowAnswer.Provider>
        <button
          type="button"
          className="act"
          disabled={!ready}
          aria-expanded={open}
          onClick={() => attempt(!open)}
        >
          {open ? 'Put the figure away' : 'Try it'}
        </button>
      </div>
      {open && instance && <Attempt task={task} instance={instance} />}
    </>
  );
}

export const Hint = ({ children }: Parent): ReactNode => (
  <details>
    <summary>Hint</summary>
    {children}
  </details>
);

export function Answer({ children }: Parent): ReactNode {
  const show = useContext(ShowAnswer);
  return (
    <details>
      <summary>Worked answer</summary>
      {children}
      <button type="button" className="act plain" disabled={!show} onClick={show}>
        Show it in the figure
      </button>
    </details>
  );
}
