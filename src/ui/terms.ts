/** A concept with one colour across the site (theme.css). Marks and symbols carry it in `data-term`. */
export const TERMS = [
  'prior',
  'evidence',
  'product',
  'posterior',
  'candidate',
  'probability',
  'lost',
  'created',
  'possibility',
  'necessity',
  'event',
  'payoff',
] as const;
export type Term = (typeof TERMS)[number];

/** Pointing at or focusing anything with a term lights all that shares it. */
export function lightTerms(scope: Document | ShadowRoot): void {
  let lit: Element[] = [];
  let current: string | null | undefined;

  function light({ type, target }: Event): void {
    const entering = type === 'pointerover' || type === 'focusin';
    const source = entering && target instanceof Element ? target.closest('[data-term]') : null;
    const term = source?.getAttribute('data-term');
    if (term === current) return;
    current = term;
    for (const element of lit) element.removeAttribute('data-lit');
    lit = term ? [...scope.querySelectorAll(`[data-term="${term}"]`)] : [];
    for (const element of lit) element.setAttribute('data-lit', '');
  }

  for (const type of ['pointerover', 'pointerleave', 'focusin', 'focusout']) {
    scope.addEventListener(type, light, { capture: true });
  }
}
