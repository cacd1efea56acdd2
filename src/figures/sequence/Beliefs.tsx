import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { type Scale, upward } from '../../ui/plot/scale.ts';
import type { Term } from '../../ui/terms.ts';
import type { ViewProps } from '../core/declaration.ts';
import { BarHandles, Bars } from '../shared/Bars.tsx';
import { BAR, middleOf, offsetOf, ticksAt } from './columns.ts';
import type { Result } from './compute.ts';
import { showHeight } from './describe.ts';
import { sourceOf, type Values } from './parameters.ts';

const y = upward([0, 1]);

interface Column {
  column: number;
  heights: readonly (number | null)[];
  heading: string;
  term: Term;
}

function columnsOf({ beliefs, undone }: Result, { order, forget }: Values): Column[] {
  const columns = beliefs.map((heights, column): Column => {
    if (column === 0) return { column, heights, heading: 'prior', term: 'prior' };
    const heading = `after ${sourceOf(order[column - 1]).letter}`;
    return { column, heights, heading, term: 'posterior' };
  });
  if (!undone) return columns;
  const heading = `÷ ${forget.toUpperCase()}`;
  return [
    ...columns,
    { column: beliefs.length, heights: undone.divided, heading, term: 'posterior' },
  ];
}

/** The belief after each report. Dots on the last column show where another route would end. */
export function Beliefs(props: ViewProps<Values, Result> & { x: Scale }): ReactNode {
  const { x, values, result, set } = props;
  const columns = columnsOf(result, values);
  const last = columns.length - 1;
  const rival = result.undone?.neverHeard ?? result.reversed;
  const right = x.domain[1];
  return (
    <Plot
      x={x}
      y={y}
      className="beliefs"
      label="The prior, and the belief after each report"
      overlay={
        <BarHandles
          heights={values.prior}
          term="prior"
          label={(i) => `Prior on candidate ${i + 1}`}
          onChange={(prior) => set({ prior })}
        />
      }
    >
      <YAxis ticks={[0, 0.5, 1]} />
      <XAxis
        ticks={columns.flatMap(({ column }) => range(3).map((i) => offsetOf(column) + i))}
        format={(slot) => String((slot % offsetOf(1)) + 1)}
      />
      {columns.map(({ column, heights, heading, term }) => (
        <g key={column}>
          <Bars heights={heights.map(Number)} offset={offsetOf(column)} width={BAR} term={term} />
          <Label point={[middleOf(column), 1]} dy={-1.75} term={term} className="strong">
            {heading}
          </Label>
        </g>
      ))}
      {last > 0 &&
        range(3).map((i) => (
          <Label
            key={i}
            point={[
              offsetOf(last) + i,
              Math.max(Number(columns[last].heights[i]), rival?.[i] ?? 0),
            ]}
            dy={-0.6}
            term="posterior"
            className="height"
          >
            {columns[last].heights[i] === null || Number(columns[last].heights[i]) >= 0.01
              ? showHeight(columns[last].heights[i])
              : ''}
          </Label>
        ))}
      {values.rule !== 'minimum' && values.seen > 0 && (
        <>
          <Curve
            lines={result.unlifted.flatMap((heights, i) => ticksAt(heights, i + 1, BAR / 2))}
            term="product"
            className="unlifted"
          />
          <Label point={[-1, 0]} anchor="start" dy={3} term="product">
            ┄ before lifting
          </Label>
        </>
      )}
      {rival && (
        <>
          <Dots
            points={rival.map((height, i) => [offsetOf(last) + i, height])}
            term="candidate"
            className="large"
          />
          <Label point={[right, 0]} anchor="end" dy={3} term="candidate">
            ● {result.undone ? `without that ${values.forget.toUpperCase()}` : 'in reverse order'}
          </Label>
        </>
      )}
    </Plot>
  );
}
