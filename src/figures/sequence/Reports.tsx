import { Fragment, type ReactNode } from 'react';
import { YAxis } from '../../ui/plot/axes.tsx';
import { Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { at, type Scale, upward } from '../../ui/plot/scale.ts';
import { BarHandles, Bars } from '../shared/Bars.tsx';
import { BAR, middleOf, offsetOf } from './columns.ts';
import { sourceOf, type Values } from './parameters.ts';

const y = upward([0, 1]);

interface ReportsProps {
  x: Scale;
  values: Values;
  set(change: Partial<Values>): void;
}

/** The evidence in its order. A source has its handles where it is first heard. */
export function Reports({ x, values, set }: ReportsProps): ReactNode {
  const { order, seen } = values;
  const reports = order.map((entry, place) => ({
    ...sourceOf(entry),
    place,
    column: place + 1,
    first: order.indexOf(entry) === place,
  }));
  return (
    <Plot
      x={x}
      y={y}
      className="reports"
      label="The evidence that each report gives the three candidates"
      overlay={reports.map(({ key, letter, place, column, first }) => (
        <Fragment key={column}>
          <button
            type="button"
            className="chip remove"
            style={{ left: at(x, middleOf(column)) }}
            aria-label={`${letter}, report ${column}: remove it`}
            aria-disabled={order.length === 1}
            onClick={() => order.length > 1 && set({ order: order.toSpliced(place, 1) })}
          >
            <b data-term="evidence">{letter}</b>
          </button>
          {first && (
            <BarHandles
              heights={values[key]}
              offset={offsetOf(column)}
              term="evidence"
              label={(i) => `Source ${letter} on candidate ${i + 1}`}
              onChange={(heights) => set({ [key]: heights })}
            />
          )}
        </Fragment>
      ))}
    >
      <YAxis ticks={[0, 1]} />
      <Label point={[middleOf(0), 0.5]} term="evidence" className="strong">
        reports
      </Label>
      {reports.map(({ key, column }) => (
        <g key={column} className={column > seen ? 'faint' : undefined}>
          <Bars heights={values[key]} offset={offsetOf(column)} width={BAR} term="evidence" />
        </g>
      ))}
    </Plot>
  );
}
