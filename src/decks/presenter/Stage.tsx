import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Figure } from '../../figures/core/declaration.ts';
import { Frame } from '../../figures/core/Frame.tsx';
import { fitFigure } from './fit-figure.ts';
import type { Talk } from './talk.ts';

/** The current slide's figure, as large as the screen allows. */
export function Stage({ talk, figure }: { talk: Talk; figure: Figure }): ReactNode {
  const { index, scenes, answered, tables } = useStore(talk.store);
  const { values, revealed } = talk.deck.slides[index];
  const scene = scenes[index];
  const shown = answered.includes(index);
  const stage = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => talk.enter(figure), [talk, figure]);
  useEffect(() => {
    scene?.instance.resume();
    return scene?.instance.close;
  }, [scene]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: tables need a size of their own.
  useLayoutEffect(() => {
    const box = stage.current as HTMLElement;
    const observer = new ResizeObserver(() => fitFigure(box));
    observer.observe(box);
    // An answer may bring a longer sentence or another control.
    if (shown) scene?.queue.then(() => requestAnimationFrame(() => fitFigure(box)));
    return () => observer.disconnect();
  }, [scene, shown, tables]);

  return (
    <div className="presenter-stage" data-tables={tables || undefined} ref={stage}>
      {scene && (
        <Frame
          instance={scene.instance}
          linkTo={(state) => talk.linkTo(figure.id, state)}
          opening={() => Object.entries((shown && revealed) || values)}
        />
      )}
    </div>
  );
}
