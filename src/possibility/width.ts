import { asTrapezoid, type Nest, type Trapezoid } from './trapezoids.ts';

/** W_TV (G eq. 19) is the height of the second most possible point: 1, unless π is a lone spike. */
export function totalVariationWidth(nest: Nest): number {
  const [from, to] = nest.cut(0);
  return to > from ? 1 : 0;
}

/** The share of a trapezoid's base that its ramps take: the constant in G eq. 37. */
export const rampShare = ({ a, b, delta }: Trapezoid): number =>
  delta === 0 ? 0 : (2 * delta) / (b - a + 2 * delta);

/** Three expressions that G prints as equal. Its Table 1 follows the last. */
export interface PrintedWidths {
  eq37: number;
  eq38Middle: number;
  eq38Right: number;
}

/** Null unless π is an unclipped symmetric trapezoid, which the formulas assume. */
export function printedWidths(nest: Nest): PrintedWidths | null {
  const trapezoid = asTrapezoid(nest);
  if (!trapezoid) return null;
  const { a, b, delta } = trapezoid;
  const c = rampShare(trapezoid);
  return {
    eq37: delta * (2 - c * c),
    eq38Middle: c * (b - a) + delta,
    eq38Right: c * (b - a + delta),
  };
}
