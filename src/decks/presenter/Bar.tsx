import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { hasAnswer } from '../slides.ts';
import { COMMANDS } from './commands.ts';
import type { Scene, Talk } from './talk.ts';

interface Of {
  talk: Talk;
  screen: Element;
}

interface KeyProps extends Of {
  does: keyof typeof COMMANDS;
  pressed?: boolean;
  idle?: boolean;
  children: string;
}

function Key({ talk, screen, does, pressed, idle, children }: KeyProps): ReactNode {
  const { keys, run } = COMMANDS[does];
  return (
    <button
      type="button"
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={() => run(talk, screen)}
    >
      {children}
      {keys[0].length === 1 && <kbd>{keys[0]}</kbd>}
    </button>
  );
}

function FigureKeys({ scene, ...of }: Of & { scene: Scene }): ReactNode {
  const pinned = useStore(scene.instance.store, ({ ghost }) => ghost !== null);
  const moved = useStore(scene.instance.store, scene.moves.any);
  const { tables } = useStore(of.talk.store);
  return (
    <>
      <Key {...of} does="ghost" pressed={pinned}>
        Pin ghost
      </Key>
      <Key {...of} does="undo" idle={!moved}>
        Undo
      </Key>
      {scene.instance.figure.Details && (
        <Key {...of} does="tables" pressed={tables}>
          Tables
        </Key>
      )}
    </>
  );
}

/** The commands again, for a mouse or a finger. Each shows its key. */
export function Bar({ close, ...of }: Of & { close(): void }): ReactNode {
  const { slides } = of.talk.deck;
  const { index, scenes, answered, notes } = useStore(of.talk.store);
  const shown = answered.includes(index);
  const pending = hasAnswer(slides[index]) && !shown;
  return (
    <div className="presenter-bar">
      {(slides.length > 1 || hasAnswer(slides[0])) && (
        <>
          <Key {...of} does="back" idle={index === 0 && !shown}>
            Back
          </Key>
          <p role="status">
            {index + 1} of {slides.length}
          </p>
          <Key {...of} does="next" idle={index === slides.length - 1 && !pending}>
            Next
          </Key>
        </>
      )}
      <hr />
      {scenes[index] && <FigureKeys {...of} scene={scenes[index]} />}
      {slides.some((slide) => slide.notes) && (
        <Key {...of} does="notes" pressed={notes}>
          Notes
        </Key>
      )}
      {document.fullscreenEnabled && (
        <Key {...of} does="fill">
          Full screen
        </Key>
      )}
      <button type="button" onClick={close}>
        Close <kbd>Esc</kbd>
      </button>
    </div>
  );
}
