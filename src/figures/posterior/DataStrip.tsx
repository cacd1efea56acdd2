// The data, in a strip between the curves and their axis.
import type { ReactNode } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { significant } from '../../ui/format.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Dots, Label } from '../../ui/plot/marks.tsx';
import type { Row } from '../core/parameters.ts';
import { dataOf } from './model.ts';
import { rangeOf, type Values } from './parameters.ts';
import { settingOf } from './settings.ts';

/** The strip's bottom, where a possibility of 1 is at 1. */
export const STRIP = -0.22;
const MIDDLE = STRIP / 2;
const MOST_HANDLES = 12;
const COLUMNS = 120;

const draggable = (values: Values): boolean =>
  settingOf(values) === 'own' && values.data.length <= MOST_HANDLES;

/** Points on about the same spot pile up from the axis. */
function piled(data: Row, [from, to]: Interval): Point[] {
  const counts = new Map<number, number>();
  const floors = data.map((x) => {
    const column = Math.round((COLUMNS * (x - from)) / (to - from));
    counts.set(column, (counts.get(column) ?? 0) + 1);
    return counts.get(column) as number;
  });
  const rise = -STRIP / (Math.max(7, ...floors) + 1.5);
  return data.map((x, i) => [x, STRIP + rise * floors[i]]);
}

const beyond = (points: Row): string =>
  points.length > 2 ? `${points.length} more` : points.map((x) => significant(x, 4)).join(', ');

export function DataStrip({ values }: { values: Values }): ReactNode {
  const range = rangeOf(values);
  const [from, to] = range;
  if (settingOf(values) === 'coin') {
    return (
      <Label point={[(from + to) / 2, MIDDLE]} term="evidence">
        heads {significant(values.heads, 7)}, tails {significant(values.tails, 7)}
      </Label>
    );
  }

  const data = dataOf(values);
  const [below, above] = [data.filter((x) => x < from), data.filter((x) => x > to)];
  const inside = data.filter((x) => x >= from && x <= to);
  return (
    <>
      <Dots
        term="evidence"
        className="piled"
        points={draggable(values) ? inside.map((x) => [x, MIDDLE]) : piled(inside, range)}
      />
      {below.length > 0 && (
        <Label point={[from, MIDDLE]} anchor="start" dy={-0.1} term="evidence">
          ← {beyond(below)}
        </Label>
      )}
      {above.length > 0 && (
        <Label point={[to, MIDDLE]} anchor="end" dy={-0.1} term="evidence">
          {beyond(above)} →
        </Label>
      )}
    </>
  );
}

interface DataHandlesProps {
  values: Values;
  set(change: Partial<Values>): void;
  step: number;
}

export function DataHandles({ values, set, step }: DataHandlesProps): ReactNode {
  if (!draggable(values)) return null;
  const range = rangeOf(values);
  return values.data
    .map((x, i) => ({ x, i, label: `Data point ${i + 1}` }))
    .filter(({ x }) => x >= range[0] && x <= range[1])
    .map(({ x, i, label }) => (
      <Handle
        key={label}
        label={label}
        term="evidence"
        point={[x, MIDDLE]}
        value={x}
        range={range}
        step={step}
        onChange={(to) => set({ data: values.data.with(i, to), domain: values.domain })}
      />
    ));
}
