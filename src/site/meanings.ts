// Shows what a symbol means. The build has put the words in its `data-meaning`.
import { clamp } from '../numerics/interval.ts';

const SYMBOL = '[data-meaning]';
const FORMULA = `:is(.formula, .inline-formula):has(${SYMBOL}):not(a *)`;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
/** Pixels between the tip and the window's edge. */
const MARGIN = 8;

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** One row a meaning, in the order of the formula. */
function rowsOf(symbols: HTMLElement[]): HTMLElement[] {
  return symbols
    .filter(
      ({ dataset }, i) => symbols.findIndex((s) => s.dataset.meaning === dataset.meaning) === i,
    )
    .flatMap((symbol) => [
      element('dt', { className: 'katex' }, ...symbol.cloneNode(true).childNodes),
      element('dd', {}, symbol.dataset.meaning as string),
    ]);
}

/** Above its subject where there is room, so that it hides only what has been read. */
function place(tip: HTMLElement, subject: Element): void {
  const { left, width, top, bottom } = subject.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth, offsetHeight } = tip;
  const x = clamp(left + (width - offsetWidth) / 2, MARGIN, clientWidth - offsetWidth - MARGIN);
  const above = top >= offsetHeight || top > clientHeight - bottom;
  tip.style.left = `${scrollX + x}px`;
  tip.style.top = `${scrollY + (above ? Math.max(0, top - offsetHeight) : bottom)}px`;
}

/** The build makes few formulas tab stops. Any other becomes focusable when it is wanted. */
function focus(formula: HTMLElement): void {
  if (formula.tabIndex < 0) formula.tabIndex = -1;
  formula.focus();
}

function neighbour(formula: Element, step: number): HTMLElement | undefined {
  const inSight = [...document.querySelectorAll<HTMLElement>(FORMULA)].filter((other) =>
    other.checkVisibility(),
  );
  return inSight[inSight.indexOf(formula as HTMLElement) + step];
}

/** Pointing at a symbol explains it. Focusing or tapping a formula explains all of its symbols. */
export function explainSymbols(): void {
  const box = element('div', { id: 'meanings', role: 'tooltip' });
  const tip = element('aside', { className: 'meanings', ariaLabel: 'Glossary', hidden: true }, box);
  document.body.append(tip);
  let subject: HTMLElement | undefined;

  function hide(): void {
    subject?.removeAttribute('aria-describedby');
    subject = undefined;
    tip.hidden = true;
  }

  function show(next: HTMLElement, hint = ''): void {
    hide();
    subject = next;
    const symbols = next.matches(SYMBOL) ? [next] : [...next.querySelectorAll<HTMLElement>(SYMBOL)];
    box.replaceChildren(element('dl', {}, ...rowsOf(symbols)), hint && element('p', {}, hint));
    next.setAttribute('aria-describedby', box.id);
    tip.hidden = false;
    place(tip, next);
  }

  const around = (target: EventTarget | null, selector: string): HTMLElement | null =>
    target instanceof Element ? target.closest(selector) : null;
  const pinned = (): boolean => subject === document.activeElement;

  document.addEventListener('pointerover', ({ target, pointerType }) => {
    if (pointerType === 'touch' || pinned() || around(target, '.meanings')) return;
    const symbol = around(target, SYMBOL);
    if (!symbol) hide();
    else if (symbol !== subject) show(symbol);
  });
  document.addEventListener('click', ({ target }) => {
    const formula = around(target, FORMULA);
    if (!formula) return hide();
    focus(formula);
    show(formula);
  });
  document.addEventListener('focusin', ({ target }) => {
    const formula = around(target, FORMULA);
    if (formula?.matches(':focus-visible')) show(formula, '← → other formulas · Esc closes');
  });
  document.addEventListener('focusout', hide);
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') hide();
    const formula = around(event.target, FORMULA);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const next = formula && !modified && event.key in STEPS && neighbour(formula, STEPS[event.key]);
    if (!next) return;
    event.preventDefault();
    focus(next);
  });
  for (const type of ['resize', 'popstate']) addEventListener(type, hide);
}
