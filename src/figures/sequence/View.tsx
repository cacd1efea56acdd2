import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import { Beliefs } from './Beliefs.tsx';
import { columnScale } from './columns.ts';
import type { Result } from './compute.ts';
import { LONGEST, SOURCES, type Values } from './parameters.ts';
import { Reports } from './Reports.tsx';

const FEWEST_COLUMNS = 3;

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { values, set } = props;
  const { order } = values;
  const count = Math.max(FEWEST_COLUMNS, 1 + order.length + Number(values.forget !== 'none'));
  const x = columnScale(count);
  const full = order.length === LONGEST;
  return (
    <div className="chain" data-columns={count}>
      <Reports x={x} values={values} set={set} />
      <Beliefs x={x} {...props} />
      <div className="picture-buttons">
        {SOURCES.map(({ letter }, i) => (
          <button
            key={letter}
            type="button"
            className="chip"
            aria-disabled={full}
            onClick={() => full || set({ order: [...order, i + 1] })}
          >
            Add {letter}
          </button>
        ))}
        <button type="button" className="chip" onClick={() => set({ order: order.toReversed() })}>
          Reverse the order
        </button>
      </div>
    </div>
  );
}
