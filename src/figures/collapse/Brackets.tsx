import type { ReactNode } from 'react';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Dots, Label, Rule, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { type Result, UNIT } from './compute.ts';

/** A row a step: a bar from the lower to the upper expectation, with the Lebesgue value on it. */
export function Brackets({
  result: { steps, target },
  step,
}: {
  result: Result;
  step: number;
}): ReactNode {
  const rows = steps.map((row, k) => ({ row, k }));
  return (
    <Plot
      x={across(UNIT)}
      y={upward([steps.length - 0.4, -0.6])}
      className={steps.length > 5 ? 'brackets many' : 'brackets'}
      label="Lower, Lebesgue and upper expectations of f, at each step"
    >
      <XAxis ticks={5} />
      <Rule x={target} term="payoff" className="dotted" />
      <Label point={[0, -0.6]} anchor="start" dy={-0.5} term="posterior" className="strong">
        expectations of <tspan className="symbol">f</tspan>
      </Label>
      <Label point={[1, -0.6]} anchor="end" dy={-0.5} term="probability" className="strong">
        ● Lebesgue
      </Label>
      {rows.map(({ row, k }) => (
        <g key={k} className={k === step ? undefined : 'other'}>
          <Label point={[0, k]} anchor="end" dx={-0.8} className={k === step ? 'strong' : ''}>
            {k}
          </Label>
          {row && (
            <Segment from={[row.lower, k]} to={[row.upper, k]} term="posterior" className="bar" />
          )}
          {row && row.lebesgue !== null && (
            <Dots points={[[row.lebesgue, k]]} term="probability" className="large" />
          )}
          {!row && <Label point={[0.5, k]}>total conflict</Label>}
        </g>
      ))}
      <Label
        point={[target, steps.length - 0.4]}
        anchor={target > 0.85 ? 'end' : target < 0.05 ? 'start' : 'middle'}
        dy={2.6}
        term="payoff"
        className="symbol"
      >
        f(x*)
      </Label>
    </Plot>
  );
}
