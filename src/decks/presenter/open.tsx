import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { loadFigure } from '../../figures/registry.ts';
import { Presenter } from './Presenter.tsx';
import { createTalk, type Occasion } from './talk.ts';

/** Presents a deck over the page. Returns what takes it away again without calling `onClose`. */
export function openPresenter(occasion: Occasion): () => void {
  const { deck, onTurn, onClose } = occasion;
  // Fetched now, in case the network goes during the talk. A slide reports its own failure.
  Promise.allSettled(deck.slides.map(({ figure }) => loadFigure(figure)));

  const dialog = document.body.appendChild(document.createElement('dialog'));
  Object.assign(dialog, { className: 'presenter', ariaLabel: deck.title || 'Presenter' });
  // A dialog cannot go full screen, but its child can.
  const screen = dialog.appendChild(document.createElement('div'));
  const talk = createTalk(occasion, screen);
  const root = createRoot(screen);

  function remove(): void {
    dialog.onclose = null;
    dialog.close();
    dialog.remove();
    // React may be in the middle of drawing the page.
    queueMicrotask(() => root.unmount());
  }

  function close(): void {
    const { index, scenes } = talk.store.getState();
    remove();
    onClose(scenes[index]?.instance.store.getState().values);
  }

  const focus = (): void => screen.querySelector<HTMLElement>('.presenter-slide')?.focus();
  talk.store.subscribe(({ index, answered, blank, tables }, before) => {
    if (index !== before.index) onTurn?.(index);
    // The focused control may be about to leave, and the keys must still be heard.
    const leaves =
      index !== before.index ||
      answered !== before.answered ||
      blank !== before.blank ||
      tables !== before.tables;
    if (leaves && !document.activeElement?.closest('.presenter-bar')) focus();
  });
  dialog.onclose = close;
  dialog.showModal();
  queueMicrotask(() => {
    flushSync(() => root.render(<Presenter talk={talk} screen={screen} close={close} />));
    focus();
  });
  return remove;
}
