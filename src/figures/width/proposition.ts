import { plateauWidths } from '../../possibility/plateau.ts';
import { decimals } from '../shared/decimals.ts';
import { type Result, UNIT } from './compute.ts';
import type { Measure } from './parameters.ts';

const ROUND_OFF = 1e-9;
const OF_IGNORANCE = plateauWidths({ a: 0, b: 1, delta: 0, floor: 0 }, UNIT);
// Doubling is exact in binary.
const STRETCH = 2;

export interface Property {
  name: string;
  asks: string;
  /** Null where this π does not put it to the test. */
  met: boolean | null;
  found: string;
}

/** The five properties of G Prop. 5.3, tried on one width of this π. Null if it has no such width. */
export function propertiesOf(result: Result, measure: Measure): Property[] | null {
  const { plateau, widths, earlier, change } = result;
  const width = widths[measure];
  if (width === null) return null;
  const before = earlier.widths[measure];
  const [a, b, delta] = [plateau.a, plateau.b, plateau.delta].map((x) => STRETCH * x);
  const stretched = plateauWidths({ ...plateau, a, b, delta }, [0, STRETCH])[measure];
  const equals = (x: number | null, y: number): boolean =>
    x !== null && Math.abs(x - y) < ROUND_OFF;
  return [
    {
      name: 'W1',
      asks: 'Zero only if Π = N',
      met: width >= 0 && (width === 0) === (widths.variation === 0),
      found: 'Π and N differ',
    },
    { name: 'W2', asks: 'At most 1', met: width < 1 + ROUND_OFF, found: decimals(width) },
    {
      name: 'W3',
      asks: 'Narrowing never adds',
      met: change.within && before !== null ? width < before + ROUND_OFF : null,
      found: `was ${decimals(before)}`,
    },
    {
      name: 'W4',
      asks: 'Ignorance gives 1',
      met: equals(OF_IGNORANCE[measure], 1),
      found: `gives ${OF_IGNORANCE[measure]}`,
    },
    {
      name: 'W5',
      asks: 'Same in any unit',
      met: equals(stretched, width),
      found: decimals(stretched),
    },
  ];
}
