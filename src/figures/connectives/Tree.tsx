import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import type { Fork } from '../../possibility/connectives.ts';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Label, Region, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Term } from '../../ui/terms.ts';
import type { ViewProps } from '../core/declaration.ts';
import { twoPlaces } from '../shared/decimals.ts';
import { sliding } from '../shared/sliding.ts';
import type { Result } from './compute.ts';
import {
  along,
  COLUMNS,
  MIDDLE,
  meeting,
  outlineOf,
  post,
  type Ribbon,
  ROWS,
  THICK,
} from './layout.ts';
import { parameters, type Values } from './parameters.ts';

type Props = ViewProps<Values, Result>;

const { root, weather, arrival, either } = COLUMNS;
const BOTH = [0, 1];
const FORKS: [name: 'rain' | 'wet' | 'dry', Point][] = [
  ['rain', [root, MIDDLE]],
  ['wet', [weather, ROWS[0]]],
  ['dry', [weather, ROWS[1]]],
];

const TOP = ROWS[0] + THICK / 2;
/** A bracket round the last post, as long as a belief of 1. */
const GAUGE: Point[] = [
  [either - 0.02, MIDDLE - THICK / 2],
  [either + 0.025, MIDDLE - THICK / 2],
  [either + 0.025, MIDDLE + THICK / 2],
  [either - 0.02, MIDDLE + THICK / 2],
];

function ribbonsOf({ values: { or }, result }: Props): Record<'ends' | 'paths', Ribbon[]> {
  const { first, joint, second } = result;
  const arriving = (j: number): Fork => [joint[0][j], joint[1][j]];
  return {
    ends: BOTH.flatMap((i): Ribbon[] => [
      { from: [root, meeting(or, MIDDLE, first)[i]], to: [weather, ROWS[i]], belief: first[i] },
      { from: [arrival, ROWS[i]], to: [either, meeting(or, MIDDLE, second)[i]], belief: second[i] },
    ]),
    paths: BOTH.flatMap((i) =>
      BOTH.map(
        (j): Ribbon => ({
          from: [weather, meeting(or, ROWS[i], joint[i])[j]],
          to: [arrival, meeting(or, ROWS[j], arriving(j))[i]],
          belief: joint[i][j],
        }),
      ),
    ),
  };
}

/** Belief splits by "and" along four paths, and "or" gathers it up again. */
export function Tree(props: Props): ReactNode {
  const { values, result } = props;
  const { first, given, second, total, coherent } = result;
  const { ends, paths } = ribbonsOf(props);
  const calculus: Term = values.or === 'sum' ? 'probability' : 'possibility';
  const term = coherent ? calculus : 'product';
  const stops = BOTH.flatMap((i) => [
    { name: ['rain', 'dry'][i], x: weather, row: i, belief: first[i] },
    { name: ['late', 'on time'][i], x: arrival, row: i, belief: second[i] },
  ]);
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="tree"
      label="Belief splits into rain and dry, gathers again as late and on time, and then as either"
      overlay={FORKS.map(([name, [x, y]]) => (
        <Handle
          key={name}
          {...sliding(parameters, name, props)}
          vertical
          point={[x, y + (values[name] - 0.5) * THICK]}
          valueAt={([, to]) => (to - y) / THICK + 0.5}
        />
      ))}
    >
      {[...ends, ...paths].map((ribbon, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: apart, they show darker where they overlap.
        <Region key={i} lines={[outlineOf(ribbon)]} term={term} className="ribbon" />
      ))}
      {FORKS.map(([name, point]) => {
        const [from, to] = post(point, 1);
        return <Segment key={name} from={from} to={to} />;
      })}
      <Curve
        lines={[
          post([root, MIDDLE], 1),
          ...stops.map(({ x, row, belief }) => post([x, ROWS[row]], belief)),
        ]}
        term={term}
        className="post"
      />
      <Curve
        lines={[post([either, MIDDLE], total)]}
        term={coherent ? term : 'created'}
        className="post"
      />
      <Curve lines={[GAUGE]} className="thin" />
      <Segment
        from={[either, MIDDLE + (total * THICK) / 2]}
        to={[either, TOP]}
        className="dotted"
      />
      {stops.map(({ name, x, row, belief }) => (
        <Label
          key={name}
          point={[x, ROWS[row] + ((row ? -1 : 1) * THICK) / 2]}
          dy={row ? 1.6 : -0.9}
          className="strong"
        >
          {name} {twoPlaces(belief)}
        </Label>
      ))}
      {paths.map((ribbon, path) => {
        const [i, j] = [Math.floor(path / 2), path % 2];
        const [a, b] = [first[i], given[i][j]].map(twoPlaces);
        return (
          <Label key={`${i}${j}`} point={along(ribbon, i === j ? 0.5 : 0.38)}>
            <tspan className="working">
              {values.and === 'product' ? `${a} × ${b}` : `min(${a}, ${b})`} ={' '}
            </tspan>
            {twoPlaces(ribbon.belief)}
          </Label>
        );
      })}
      <Label
        point={[1, TOP]}
        anchor="end"
        dy={-0.9}
        term={coherent ? undefined : 'created'}
        className="strong"
      >
        either {twoPlaces(total)}
      </Label>
      <Label point={[1, 1 - TOP]} anchor="end" dy={-0.3}>
        must be 1
      </Label>
      <Segment from={GAUGE[1]} to={[GAUGE[1][0], 1 - TOP + 0.08]} className="dotted" />
    </Plot>
  );
}
