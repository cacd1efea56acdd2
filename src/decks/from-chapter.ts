// What the buttons under a chapter's figure do. Each returns what to tell the reader.
import type { Instance } from '../figures/core/instance.ts';
import type { OnPage } from '../figures/core/on-page.ts';
import { Unreadable } from '../input/numbers.ts';
import type { Slide } from './deck.ts';
import { openPresenter } from './presenter/open.tsx';
import { addSlide, shelf } from './shelf.ts';
import { slideOf } from './slides.ts';

const slideNow = ({ figure, store }: Instance): Slide => slideOf(figure, store.getState().values);

/** The chapter's figure takes over whatever was done on the big screen. */
export function present(instance: Instance, { linkTo }: OnPage): string {
  const remove = openPresenter({
    deck: { title: instance.figure.title, slides: [slideNow(instance)] },
    linkTo,
    onClose: (values) => values && instance.load([], values),
  });
  addEventListener('popstate', remove, { once: true });
  return '';
}

export function add(instance: Instance): string {
  try {
    const { title, slides } = addSlide(slideNow(instance));
    const warning = shelf.getState().unsaved ? ' This browser will not store it: save a file.' : '';
    return `Added to “${title}” as slide ${slides.length}. Edit it under Teach.${warning}`;
  } catch (error) {
    if (error instanceof Unreadable) return `Not added: ${error.message}.`;
    throw error;
  }
}
