import { zip } from 'd3-array';
import type { ReactNode } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import type { Gamble } from '../../possibility/layers.ts';
import { cutAt, type Polyline } from '../../possibility/polyline.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Row } from '../core/parameters.ts';
import { decimals } from '../shared/decimals.ts';
import type { Result } from './compute.ts';
import { INTEGRALS, ORDER } from './integrals.ts';
import { byCuts, type Values } from './parameters.ts';
import { Shape } from './Shape.tsx';
import { Stack } from './Stack.tsx';

const reaching = ({ xs, joined }: Gamble, heights: Row, level: number): Interval[] =>
  joined
    ? cutAt(zip(xs, heights) as unknown as Polyline, level)
    : xs.filter((i) => heights[i] >= level).map((x) => [x - 0.5, x + 0.5]);

const WITNESSES = {
  cuts: { upper: 'best on the cut', lower: 'worst on the cut', lebesgue: '' },
  payoff: { upper: 'highest inside', lower: 'highest outside', lebesgue: '' },
};

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { values, result, set } = props;
  const { gamble, witness } = result;
  const { level, integral } = values;
  const cuts = byCuts(values);
  const picked = reaching(gamble, cuts ? gamble.possibilities : gamble.payoffs, level);
  const shared = { joined: gamble.joined, picked };
  const sliced = { level, caption: `band: ${cuts ? 'π' : 'f'} ≥ ${level}` };
  const read = { witness, caption: witness ? `● ${WITNESSES[values.slice][integral]}` : '' };

  return (
    <>
      <Shape
        {...shared}
        {...(cuts ? read : sliced)}
        term="payoff"
        heights={gamble.joined ? values.f : gamble.payoffs}
        onChange={(f) => set({ f })}
      />
      <Shape
        {...shared}
        {...(cuts ? sliced : read)}
        term="possibility"
        heights={values.pi}
        onChange={(pi) => set({ pi })}
      />
      <Stack {...props} />
      <table className="numbers areas">
        <tbody>
          {ORDER.map((of) => (
            <tr key={of} aria-current={of === integral || undefined}>
              <th scope="row" data-term={INTEGRALS[of].term}>
                {INTEGRALS[of].name}
              </th>
              <td>{decimals(result.integrals[of])}</td>
            </tr>
          ))}
          {values.sugeno && (
            <tr>
              <th scope="row">Sugeno</th>
              <td>{decimals(result.sugeno[integral])}</td>
            </tr>
          )}
        </tbody>
      </table>
    </>
  );
}
