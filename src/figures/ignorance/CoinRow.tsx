import { type ReactNode, useMemo } from 'react';
import { over } from '../../possibility/polyline.ts';
import { significant } from '../../ui/format.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { equals, necessityEquals } from '../shared/degrees.ts';
import type { Coin } from './compute.ts';
import { answer } from './describe.ts';

interface CoinRowProps {
  coin: Coin;
  price: number;
  name: string;
  /** What is stamped on it. */
  face: string;
  /** The last row carries the axis. */
  last?: boolean;
  overlay?: ReactNode;
  children?: ReactNode;
}

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const FRACTIONS = ['0', '¼', '½', '¾', '1'];
const X_AXIS = (
  <XAxis
    ticks={TICKS}
    format={(tick) => FRACTIONS[4 * tick]}
    title="θ, the coin’s true chance of heads"
  />
);
const Y_AXIS = <YAxis ticks={[0, 1]} />;

export function CoinRow(props: CoinRowProps): ReactNode {
  const { coin, price, name, face, last, overlay, children } = props;
  const { curve, verdict, probabilityOfHeads: chance } = coin;
  const line = useMemo(() => [curve], [curve]);
  const worthIt = downTo([price, 1].map((theta) => [theta, 1]));
  // The label stands on the side of its dot that has more room, away from the price.
  const toLeft = chance > 0.62 || (chance >= 0.38 && price > chance);
  return (
    <>
      <div className="coin-head">
        <span className="coin" aria-hidden="true">
          {face}
        </span>
        <p>
          <b>{name}</b>: {answer(verdict)}
          <br />
          <span data-term="necessity">necessity {necessityEquals(verdict)}</span>,{' '}
          <span data-term="possibility">possibility {equals(verdict.possibility)}</span>
        </p>
      </div>
      <Plot
        x={across([0, 1])}
        y={upward([0, 1])}
        className={last ? 'chances last' : 'chances'}
        label={`${name}: how possible each chance of heads is`}
        overlay={overlay}
      >
        {Y_AXIS}
        {last && X_AXIS}
        <Region lines={[worthIt]} term="event" />
        <Region lines={[downTo(over(curve, [0, price]))]} term="possibility" />
        <Rule x={price} term="event" />
        <Curve lines={line} term="possibility" className="bold" />
        {children}
        <Dots points={[[chance, 0]]} term="probability" className="large" />
        <Label
          point={[chance, 0]}
          anchor={toLeft ? 'end' : 'start'}
          dx={toLeft ? -0.5 : 0.5}
          dy={-0.8}
          term="probability"
        >
          P(heads) = {chance === 0.5 ? '½' : significant(chance, 2)}
        </Label>
      </Plot>
    </>
  );
}
