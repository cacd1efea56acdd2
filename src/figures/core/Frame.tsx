import {
  type KeyboardEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { useStore } from 'zustand';
import { Boundary } from '../../ui/Boundary.tsx';
import { Control } from './Control.tsx';
import { CopyLink } from './CopyLink.tsx';
import type { Figure, Values } from './declaration.ts';
import type { Instance } from './instance.ts';
import { Sentence } from './Sentence.tsx';
import { equal } from './stages.ts';
import { changed, defaultsOf, type Entries } from './values.ts';

export interface FrameProps {
  instance: Instance;
  /** The host's address for a state. */
  linkTo(values: Values): string;
  /** A way back to the site, for a figure that stands outside it. */
  home?: string;
  /** What Reset puts on top of the defaults. */
  opening?(): Entries;
}

/** A slide deck would otherwise turn its page on the keys that move a control. */
function keepKeys(event: KeyboardEvent): void {
  if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
}

function hold({ store }: Instance): void {
  const listening = new AbortController();
  const release = (): void => {
    listening.abort();
    store.setState({ held: false });
  };
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, release, { capture: true, signal: listening.signal });
  }
  store.setState({ held: true });
}

const Summary = ({
  figure,
  result,
  values,
}: {
  figure: Figure;
  result: unknown;
  values: Values;
}) => <Sentence text={figure.describe(result, values)} />;

/** Everything around a figure's picture, derived from its declaration. */
export function Frame({ instance, linkTo, home, opening }: FrameProps): ReactNode {
  const { figure, set } = instance;
  const { View, Details } = figure;
  const { values, result, progress, failure, problems, held } = useStore(instance.store);
  const [live, setLive] = useState(false);
  const [more, setMore] = useState(false);
  const [restarts, setRestarts] = useState(0);
  const moreId = useId();
  useLayoutEffect(() => setLive(true), []);

  const defaults = useMemo(() => defaultsOf(figure), [figure]);
  const presets = useMemo(
    () =>
      Object.entries(figure.presets).map(([label, change]) => ({
        label,
        state: changed(figure, defaults, change),
      })),
    [figure, defaults],
  );

  /** New keys give new controls, without any text that the old ones refused. */
  function restart(entries: Entries, base: Values): void {
    setRestarts(restarts + 1);
    instance.load(entries, base);
  }

  const relevant = Object.keys(figure.parameters).filter(
    (name) => figure.controls[name]?.when?.(values) ?? true,
  );
  const controls = (main: boolean): ReactNode =>
    relevant
      .filter((name) => Boolean(figure.controls[name]?.main) === main)
      .map((name) => (
        <Control key={name + restarts} instance={instance} name={name} values={values} />
      ));
  const hasMore = relevant.some((name) => !figure.controls[name]?.main);

  const view = { values, result, set, held };
  const apology = (
    <p className="notice" role="alert">
      This figure could not be drawn with these settings. Reset brings it back. {failure}
    </p>
  );
  const guarded = (children: ReactNode, fallback: ReactNode = null): ReactNode => (
    <Boundary attempt={values} fallback={fallback}>
      {failure ? fallback : children}
    </Boundary>
  );

  return (
    <fieldset
      className={`figure ${figure.id}-figure`}
      aria-label={figure.title}
      data-live={live || undefined}
      data-busy={progress !== null || undefined}
      disabled={!live}
      onKeyDown={keepKeys}
    >
      <div className="figure-head">
        <p className="figure-title">{figure.title}</p>
        <div className="presets">
          {presets.map(({ label, state }) => (
            <button
              key={label}
              type="button"
              className="chip"
              aria-pressed={equal(values, state)}
              onClick={() => restart([], state)}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
      {problems.length > 0 && (
        <div className="notice" role="alert">
          {problems.map(({ name, reason }) => (
            <p key={name + reason}>
              Ignored <b>{name}</b>: {reason}.
            </p>
          ))}
          <button type="button" className="quiet" onClick={() => instance.load([])}>
            Dismiss
          </button>
        </div>
      )}
      <div className="figure-body" onPointerDown={() => hold(instance)}>
        <div className="picture">
          {guarded(<View {...view} />, apology)}
          {progress !== null && (
            <label className="progress">
              Computing <progress value={progress} />
            </label>
          )}
        </div>
        <div className="controls">{controls(true)}</div>
        {guarded(<Summary figure={figure} result={result} values={values} />)}
        <div className="actions">
          {hasMore && (
            <button
              type="button"
              className="quiet disclosure"
              aria-expanded={more}
              aria-controls={moreId}
              onClick={() => setMore(!more)}
            >
              More
            </button>
          )}
          <button
            type="button"
            className="quiet"
            onClick={() => restart(opening?.() ?? [], defaults)}
          >
            Reset
          </button>
          <CopyLink values={values} linkTo={linkTo} />
        </div>
        <div className="more" id={moreId} hidden={!more || !hasMore}>
          {more && controls(false)}
        </div>
        {Details && <div className="details">{guarded(<Details {...view} />)}</div>}
      </div>
      {home && (
        <a className="credit" href={home} target="_blank" rel="noopener">
          Maxitive
        </a>
      )}
    </fieldset>
  );
}
