import {
  Children,
  isValidElement,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import type { Figure, Values } from '../../figures/core/declaration.ts';
import { createInstance } from '../../figures/core/instance.ts';
import { useOnPage } from '../../figures/core/on-page.ts';
import { Picture } from '../../figures/core/Picture.tsx';
import { Prerendered } from '../../ui/Prerendered.tsx';
import { traceGhost } from '../../ui/plot/trace-ghost.ts';
import { useHydrated } from '../../ui/useHydrated.ts';
import { glide } from './glide.ts';
import type { PredictionTask, State } from './tasks.ts';
import './teaching.css';

interface PredictProps {
  of: PredictionTask<Values>;
  /** The question, and a <Reveal>. */
  children: ReactNode;
}

/** Shown once the figure has moved. `of` is the outcome that it explains, for a test to hold. */
export const Reveal = ({ children }: { of: string; children: ReactNode }): ReactNode => children;

const isReveal = (child: ReactNode): child is ReactElement<{ of: string }> =>
  isValidElement(child) && child.type === Reveal;

function Wager({ of: task, figure, children }: PredictProps & { figure: Figure }): ReactNode {
  const [instance] = useState(() => createInstance(figure, task.start));
  const { store } = instance;
  const [guess, setGuess] = useState<string>();
  const [outcome, setOutcome] = useState<string>();
  const box = useRef<HTMLDivElement>(null);
  const hydrated = useHydrated();
  useEffect(() => {
    instance.resume();
    return instance.close;
  }, [instance]);

  async function commit(choice: string): Promise<void> {
    if (guess) return;
    setGuess(choice);
    await instance.settled();
    const before: State<Values, unknown> = store.getState();
    store.setState({ ghost: traceGhost(box.current as Element) });
    await glide(instance, task.change);
    setOutcome(task.outcome(before, store.getState()));
  }

  function again(): void {
    box.current?.querySelector<HTMLElement>('.choices button')?.focus();
    instance.load([], store.getInitialState().values);
    store.setState({ ghost: null });
    setGuess(undefined);
    setOutcome(undefined);
  }

  const parts = Children.toArray(children);
  const explanation = parts.find(isReveal);
  return (
    <div className="task prediction" ref={box}>
      <p className="kicker">Predict</p>
      {parts.filter((part) => !isReveal(part))}
      <fieldset className={`figure ${figure.id}-figure`} aria-label={figure.title} disabled>
        <Picture instance={instance} />
      </fieldset>
      <div className="choices">
        {Object.entries(task.choices).map(([key, words]) => (
          <button
            key={key}
            type="button"
            className="act plain"
            disabled={!hydrated}
            aria-pressed={guess === key}
            aria-disabled={guess !== undefined}
            data-true={outcome === key || undefined}
            onClick={() => commit(key)}
          >
            {words}
          </button>
        ))}
      </div>
      <div role="status">
        {outcome && (
          <>
            <p className="verdict" data-solved={guess === outcome || undefined}>
              {guess === outcome ? 'As you predicted.' : `Not so. ${task.choices[outcome]}.`}{' '}
              <small>Grey shows where the figure was.</small>
            </p>
            {explanation}
          </>
        )}
      </div>
      {/* On paper and without a script nobody can choose, so print.css shows this. */}
      {!outcome && explanation && (
        <div className="unplayed" hidden>
          <p>
            <strong>Answer.</strong> {task.choices[explanation.props.of]}.
          </p>
          {explanation}
        </div>
      )}
      {outcome && (
        <button type="button" className="act plain" onClick={again}>
          Ask again
        </button>
      )}
    </div>
  );
}

export function Predict(props: PredictProps): ReactNode {
  const figure = useOnPage().instanceOf(props.of.figure)?.figure;
  return figure ? <Wager {...props} figure={figure} /> : <Prerendered />;
}
