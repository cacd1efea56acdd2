import type { ReactNode } from 'react';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Label } from '../../ui/plot/marks.tsx';
import type { ViewProps } from '../core/declaration.ts';
import { Summits } from '../shared/Summits.tsx';
import { CoinRow } from './CoinRow.tsx';
import type { Result } from './compute.ts';
import { pounds } from './describe.ts';
import { parameters, type Values } from './parameters.ts';
import { Tally } from './Tally.tsx';

export function View({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { price, heads, tails } = values;
  const { min, max } = parameters.price;
  const handleOn = (coin: string, height: number): ReactNode => (
    <Handle
      label={`Price of a ticket on the ${coin} coin`}
      term="event"
      point={[price, height]}
      value={price}
      range={[min, max]}
      step={0.01}
      onChange={(to) => set({ price: to })}
    />
  );
  const toLeft = price > 0.7 || (price > 0.25 && price <= 0.5);
  return (
    <>
      <p className="question">
        A ticket pays £1 on heads. Is it worth <b data-term="event">{pounds(price)}</b>?
      </p>
      <CoinRow
        coin={result.fair}
        price={price}
        name="Fair coin"
        face="½"
        overlay={handleOn('fair', 0.6)}
      >
        <Label
          point={[price, 0.6]}
          anchor={toLeft ? 'end' : 'start'}
          dx={toLeft ? -1.1 : 1.1}
          term="event"
          className="strong"
        >
          price
        </Label>
        <Label point={[1, 1]} anchor="end" dx={-0.4} dy={1.2} term="event">
          {price < 0.75 && 'worth it'}
        </Label>
      </CoinRow>
      <CoinRow
        coin={result.unknown}
        price={price}
        name="Unknown coin"
        face="?"
        last
        overlay={handleOn('unknown', 0)}
      >
        {heads + tails > 0 ? (
          <Summits verdict={result.unknown.verdict} />
        ) : (
          <Label
            point={[price > 0.5 ? 0 : 1, 1]}
            anchor={price > 0.5 ? 'start' : 'end'}
            dx={price > 0.5 ? 0.4 : -0.4}
            dy={1.2}
            term="possibility"
          >
            any θ is possible
          </Label>
        )}
      </CoinRow>
      <Tally heads={heads} tails={tails} set={set} />
    </>
  );
}
