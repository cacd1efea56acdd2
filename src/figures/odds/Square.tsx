import type { ReactNode } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { restricted } from '../../possibility/axioms.ts';
import { fromLogOdds } from '../../possibility/odds.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Curve, Dots, Label } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { PointHandle } from '../../ui/plot/PointHandle.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { Term } from '../../ui/terms.ts';
import type { ViewProps } from '../core/declaration.ts';
import { RIM, SIMPLEX } from '../shared/normalised-pairs.ts';
import { LEAST_HEIGHT } from '../shared/three-points.ts';
import { PAIR, type Result } from './compute.ts';
import type { Values } from './parameters.ts';

const ORIGIN: Point = [0, 0];
const FAN = [-2, -1.25, -0.75, -0.35, 0, 0.35, 0.75, 1.25, 2].map(fromLogOdds);
const RAYS = FAN.map((end) => [ORIGIN, end]);
const HEIGHTS = [LEAST_HEIGHT, 1] as const;

const pointOf = ([a, b]: readonly number[]): Point => [a, b];

/** A point's name, on the side of its ray that faces away from the other ray. */
function Name({ point, term, above }: { point: Point; term: Term; above: boolean }): ReactNode {
  const [x, y] = point;
  const leftward = above ? x > 0.3 : x > 0.75;
  const up = above ? y < 0.85 : y < 0.15;
  return (
    <Label
      point={point}
      anchor={leftward ? 'end' : 'start'}
      dx={leftward ? 0 : 0.3}
      dy={up ? -0.9 : 1.6}
      term={term}
      className="strong"
    >
      {term}
    </Label>
  );
}

/** The heights at a and b as one point. Equal odds lie on one ray, and the rim has height 1. */
export function Square({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const prior = pointOf(values.prior);
  const priorOnRim = pointOf(restricted(values.prior, PAIR));
  const [whole, pair] = result.sides.map(pointOf);
  const posteriorAbove = whole[1] * prior[0] >= prior[1] * whole[0];
  const restricting = values.lemma === 'restrict';
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="argument square"
      label="The height at b against the height at a, with the rays of the prior’s and the posterior’s odds"
      overlay={
        <PointHandle
          label="Prior at a and b"
          term="prior"
          point={prior}
          step={0.01}
          ranges={[HEIGHTS, HEIGHTS]}
          onChange={([a, b]) => set({ prior: [a, b, Math.max(a, b) < 1 ? 1 : values.prior[2]] })}
        />
      }
    >
      <XAxis ticks={[0, 1]} title="height at a" />
      <YAxis ticks={[0, 1]} title="height at b" />
      {!restricting && (
        <>
          <Curve lines={RAYS} term="product" className="thin faint" />
          <Dots points={FAN} term="product" />
          <Curve lines={SIMPLEX} term="probability" className="thin dashed" />
          <Label point={[0.12, 0.88]} anchor="start" dx={0.5} term="probability">
            sum 1
          </Label>
        </>
      )}
      <Curve lines={RIM} />
      <Label point={[1, 1]} anchor="end" dy={-0.8} className="strong">
        max 1
      </Label>
      <Curve lines={[[ORIGIN, priorOnRim]]} term="prior" className="thin" />
      <Dots points={[priorOnRim]} term="prior" className="large" />
      <Curve lines={[[ORIGIN, whole]]} term="posterior" className="thin" />
      {restricting && <Curve lines={[[whole, pair]]} term="candidate" className="dashed" />}
      <Dots points={[whole]} term="posterior" className="large" />
      <Dots points={[pair]} term="candidate" className={restricting ? 'large' : undefined} />
      <Name point={whole} term="posterior" above={posteriorAbove} />
      <Name point={prior} term="prior" above={!posteriorAbove} />
    </Plot>
  );
}
