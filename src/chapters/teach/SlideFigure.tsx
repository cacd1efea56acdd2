import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import type { State } from '../../decks/deck.ts';
import { amended, instanceAt, readState, spellOut } from '../../decks/slides.ts';
import { WithFigure } from '../../decks/WithFigure.tsx';
import type { Figure, Values } from '../../figures/core/declaration.ts';
import { Frame } from '../../figures/core/Frame.tsx';
import { equal } from '../../numerics/equal.ts';
import { linkTo } from './request.ts';
import type { SlideProps } from './SlideWords.tsx';
import { Tool } from './Tool.tsx';

interface BoundProps {
  figure: Figure;
  state: State;
  keep(state: State): void;
}

/** A figure tied to a stored state: each follows the other. */
function Bound({ figure, state, keep }: BoundProps): ReactNode {
  const [instance] = useState(() => instanceAt(figure, state));
  const text = JSON.stringify(state);
  const stored = useMemo(() => readState(figure, JSON.parse(text)), [figure, text]);

  const moved = useEffectEvent((values: Values) => {
    if (!equal(values, stored.values)) keep(amended(state, stored.values, values));
  });
  useLayoutEffect(() => {
    instance.load([], stored.values);
    instance.store.setState({ problems: stored.problems });
    return instance.store.subscribe(({ values, held }) => held || moved(values));
  }, [instance, stored]);
  useEffect(() => instance.close, [instance]);

  return (
    <>
      {stored.problems.length > 0 && (
        <div className="tools">
          The slide keeps the values that do not load, until you change them.
          <Tool onClick={() => keep(spellOut(stored.values))}>Forget them</Tool>
        </div>
      )}
      <Frame instance={instance} linkTo={(values) => linkTo(figure.id, values)} />
    </>
  );
}

/** The slide's figure. Moving it changes the slide. */
export function SlideFigure({ slide, amend }: SlideProps): ReactNode {
  const [wanted, setWanted] = useState<'values' | 'revealed'>('values');
  const which = slide.revealed ? wanted : 'values';

  function moveOnReveal(moves: boolean): void {
    amend({ revealed: moves ? slide.values : undefined });
    setWanted('revealed');
  }

  return (
    <div className="slide-figure">
      <div className="tools">
        <label className="check">
          <input
            type="checkbox"
            checked={Boolean(slide.revealed)}
            onChange={({ target }) => moveOnReveal(target.checked)}
          />
          The figure moves at the reveal
        </label>
        {slide.revealed && (
          <>
            <Tool aria-pressed={which === 'values'} onClick={() => setWanted('values')}>
              Set it before
            </Tool>
            <Tool aria-pressed={which === 'revealed'} onClick={() => setWanted('revealed')}>
              Set it after
            </Tool>
          </>
        )}
      </div>
      <WithFigure id={slide.figure}>
        {(figure) => (
          <Bound
            figure={figure}
            state={slide[which] as State}
            keep={(state) => amend({ [which]: state })}
          />
        )}
      </WithFigure>
    </div>
  );
}
