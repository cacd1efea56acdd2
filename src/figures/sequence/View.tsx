import { type ReactNode, useCallback } from 'react';
import { Still } from '../../ui/Still.tsx';
import type { ViewProps } from '../core/declaration.ts';
import { BarHandles } from '../shared/Bars.tsx';
import { Feed, feedOffsetOf, Routes } from '../shared/routes.tsx';
import { alike, type Result } from './compute.ts';
import { LONGEST, SOURCES, sourceOf, type Values } from './parameters.ts';
import { stopsOf } from './stops.ts';

const FEWEST_COLUMNS = 3;
const CANDIDATES = ['I', 'II', 'III'];

export function View({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { order, seen, forget } = values;
  const onPrior = useCallback((prior: number[]) => set({ prior }), [set]);
  const { upper, lower } = stopsOf(result, values);
  const [end, rivalEnd] = [upper, lower].map((stops) => stops.at(-1)?.heights ?? []);
  const reports = order.map((entry, place) => ({ ...sourceOf(entry), column: place + 1 }));
  // A source has its handles where it is first heard.
  const firsts = reports.filter((_, place) => order.indexOf(order[place]) === place);
  const edits: [string, readonly number[]][] = [
    ...SOURCES.map(({ letter }, i): [string, number[]] => [`Add ${letter}`, [...order, i + 1]]),
    ['Drop last', order.slice(0, -1)],
    ['Reverse', order.toReversed()],
  ];
  return (
    <>
      <Routes
        columns={Math.max(FEWEST_COLUMNS, 1 + order.length + Number(forget !== 'none'))}
        names={CANDIDATES}
        prior={values.prior}
        onPrior={onPrior}
        feeds={{
          label: 'The evidence that each report gives the three candidates',
          top: 1,
          marks: reports.map(({ key, letter, column }) => (
            <g key={column} className={column > seen ? 'faint' : undefined}>
              <Feed column={column} heights={values[key]} name={`${letter} says`} />
            </g>
          )),
          handles: (
            <Still on={[order, values.a, values.b, set]}>
              {firsts.map(({ key, letter, column }) => (
                <BarHandles
                  key={key}
                  heights={values[key]}
                  offset={feedOffsetOf(column)}
                  term="evidence"
                  label={(i) => `Source ${letter} on candidate ${CANDIDATES[i]}`}
                  onChange={(heights) => set({ [key]: heights })}
                />
              ))}
            </Still>
          ),
        }}
        upper={upper}
        lower={lower}
        lowerName={
          {
            reversed: 'in reverse order',
            once: 'each source once',
            without: `without that ${forget.toUpperCase()}`,
          }[result.rival.kind]
        }
        signs={end.map((height, i) => {
          if (height === null) return '?';
          return alike([height], [Number(rivalEnd[i])]) ? '=' : '≠';
        })}
      />
      <Still on={[order, set]}>
        <div className="picture-buttons">
          {edits.map(([words, edited]) => {
            const allowed = edited.length > 0 && edited.length <= LONGEST;
            return (
              <button
                key={words}
                type="button"
                className="chip"
                aria-disabled={!allowed}
                onClick={() => allowed && set({ order: edited })}
              >
                {words}
              </button>
            );
          })}
        </div>
      </Still>
    </>
  );
}
