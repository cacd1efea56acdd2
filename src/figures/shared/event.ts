// An event as parameters: an interval, or all that lies outside it.
import type { Interval } from '../../numerics/interval.ts';
import { complement } from '../../possibility/events.ts';
import { list, toggle } from '../core/parameters.ts';

export const eventParameters = (ends: Interval, [min, max]: Interval) => ({
  event: list({
    label: 'Ends of',
    symbol: 'A',
    term: 'event',
    default: ends,
    min,
    max,
    length: [2, 2],
    objection: ([from, to]) => from > to && 'the lower end must come first',
  }),
  outside: toggle({ label: 'Turn the event inside out', term: 'event', default: false }),
});

export interface EventValues {
  event: readonly number[];
  outside: boolean;
}

export const endsOf = ({ event }: EventValues): Interval => [event[0], event[1]];

export const piecesOf = (values: EventValues, domain: Interval): Interval[] =>
  values.outside ? complement(endsOf(values), domain) : [endsOf(values)];
