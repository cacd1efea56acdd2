import type { Term } from '../../ui/terms.ts';
import type { Integral } from './parameters.ts';

/** How each integral is named, and the measure that it is taken against. */
export const INTEGRALS: Record<Integral, { name: string; symbol: string; term: Term }> = {
  upper: { name: 'upper', symbol: 'Π', term: 'possibility' },
  lebesgue: { name: 'Lebesgue', symbol: 'P', term: 'probability' },
  lower: { name: 'lower', symbol: 'N', term: 'necessity' },
};

export const ORDER = Object.keys(INTEGRALS) as Integral[];
