import { type PointerEvent, type ReactNode, useId, useState } from 'react';
import { mayStartDrag } from '../../ui/may-start-drag.ts';
import { readControls } from '../share/chosen.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { Control } from './Control.tsx';
import { CopyLink } from './CopyLink.tsx';
import type { Values } from './declaration.ts';
import type { Instance } from './instance.ts';
import { Details, Picture, Summary } from './Picture.tsx';
import { Presets } from './Presets.tsx';
import { Shell } from './Shell.tsx';
import { useSelected } from './useSelected.ts';
import { defaultsOf, type Entries } from './values.ts';

export interface FrameProps {
  instance: Instance;
  /** The host's address for a state. */
  linkTo(values: Values): string;
  /** A way back to the site, for a figure that stands outside it. */
  home?: string;
  /** What Reset puts on top of the defaults. */
  opening?(): Entries;
  /** The host's own buttons, after the frame's. */
  actions?: ReactNode;
  /** Shows only the controls that it names, as the `controls` attribute does. */
  controls?: string | null;
}

function hold({ store, resume }: Instance, event: PointerEvent): void {
  if (!mayStartDrag(event)) return;
  const { values } = store.getState();
  const listening = new AbortController();
  const release = (): void => {
    listening.abort();
    store.setState({ held: false });
    if (store.getState().values !== values) resume();
  };
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, release, { capture: true, signal: listening.signal });
  }
  store.setState({ held: true });
}

/** Everything around a figure's picture, derived from its declaration. */
export function Frame(props: FrameProps): ReactNode {
  const { instance, linkTo, home, opening, actions } = props;
  const { figure } = instance;
  const [more, setMore] = useState(false);
  const [restarts, setRestarts] = useState(0);
  const moreId = useId();

  /** New keys give new controls, without any text that the old ones refused. */
  function restart(entries: Entries, base: Values): void {
    setRestarts(restarts + 1);
    instance.load(entries, base);
  }

  const { chosen, unknown } = readControls(figure, props.controls);
  const isChosen = (name: string): boolean => chosen?.includes(name) ?? true;
  const isMain = (name: string): boolean => Boolean(chosen ?? figure.controls[name]?.main);
  // A drag changes none of these, so it redraws the picture and one control but not the frame.
  const { relevant, problems } = useSelected(instance.calm, (state) => ({
    relevant: Object.keys(figure.parameters).filter(
      (name) => isChosen(name) && (figure.controls[name]?.when?.(state.values) ?? true),
    ),
    problems: state.problems,
  }));
  const controls = (main: boolean): ReactNode =>
    relevant
      .filter((name) => isMain(name) === main)
      .map((name) => <Control key={name + restarts} instance={instance} name={name} />);
  const hasMore = !relevant.every(isMain);
  const ignored = [...problems, ...unknown];

  return (
    <Shell instance={instance} bare={Boolean(chosen) && relevant.length === 0}>
      <div className="figure-head">
        <p className="figure-title">{figure.title}</p>
        <div className="presets" hidden={!isChosen('presets')}>
          <Presets instance={instance} onChoose={(state) => restart([], state)} />
        </div>
      </div>
      {ignored.length > 0 && (
        <div className="notice" role="alert">
          {ignored.map(({ name, reason }) => (
            <p key={name + reason}>
              Ignored <b>{name}</b>: {reason}.
            </p>
          ))}
          {problems.length > 0 && (
            <button type="button" className="quiet" onClick={() => instance.load([])}>
              Dismiss
            </button>
          )}
        </div>
      )}
      <div className="figure-body" onPointerDown={(event) => hold(instance, event)}>
        <Picture instance={instance} />
        <div className="controls">{controls(true)}</div>
        <Summary instance={instance} />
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
            onClick={() => restart(opening?.() ?? [], defaultsOf(figure))}
          >
            Reset
          </button>
          <CopyLink instance={instance} linkTo={linkTo} />
          <ShareButton instance={instance} linkTo={linkTo} />
          {actions}
        </div>
        <div className="more" id={moreId} hidden={!more || !hasMore}>
          {more && controls(false)}
        </div>
        <Details instance={instance} />
      </div>
      {home && (
        <a className="credit" href={home} target="_blank" rel="noopener">
          Maxitive
        </a>
      )}
    </Shell>
  );
}
