import { cross, range, sort } from 'd3-array';
import { memo, type ReactNode } from 'react';
import { percent, tidy } from '../../ui/format.ts';
import { Curve, Dots, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { PointHandle } from '../../ui/plot/PointHandle.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import type { ViewProps } from '../core/declaration.ts';
import type { CredalSet, Result } from './compute.ts';
import { OUTCOMES, type Values } from './parameters.ts';
import { CORNERS, levelLine, outline, percentagesAt, place } from './simplex.ts';

const GROUND = (
  <>
    <Curve lines={cross(CORNERS, [0.2, 0.4, 0.6, 0.8], levelLine)} className="mesh" />
    <Curve lines={[outline(CORNERS)]} className="rim" />
    {CORNERS.map((corner, i) => (
      <Label key={OUTCOMES[i]} point={place(corner)} dy={i ? 1.6 : -1}>
        all {OUTCOMES[i]}
      </Label>
    ))}
  </>
);

/** As a percentage, rounded up so that it is still a bound. */
const ceiling = (share: number): number => Math.ceil(tidy(1000 * share)) / 10;

/** The two bounds that cut the triangle down. Every other one follows from them. */
function wallsOf(possibilities: number[]): string[] {
  const [lowest, middle, highest] = sort(range(3), (i) => possibilities[i]);
  return [
    possibilities[middle] < 1 &&
      `${OUTCOMES[highest]} ≥ ${tidy(100 - ceiling(possibilities[middle]))}%`,
    possibilities[lowest] < 1 && `${OUTCOMES[lowest]} ≤ ${ceiling(possibilities[lowest])}%`,
  ].filter((wall) => wall !== false);
}

const Polygon = memo(({ of, payoff }: { of: CredalSet; payoff: readonly number[] }) => {
  const shape = [outline(of.vertices)];
  const [worst, best] = [place(of.worst), place(of.best)];
  // The two names point away from each other, so they cannot meet.
  const side = worst[0] > best[0] ? 1 : -1;
  return (
    <>
      <Region lines={shape} term="possibility" className="deep" />
      <Curve lines={shape} term="possibility" />
      <Curve
        lines={[levelLine(payoff, of.lower), levelLine(payoff, of.upper)]}
        term="payoff"
        className="thin dashed"
      />
      {wallsOf(of.possibilities).map((wall, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line keeps its element as its bound moves.
        <Label key={i} point={[1, 1]} anchor="end" dx={3} dy={1.3 * i - 1} term="possibility">
          {wall}
        </Label>
      ))}
      <Dots points={[worst, best]} term="payoff" className="large" />
      {(['lower', 'upper'] as const).map((name, i) => {
        const toward = i ? -side : side;
        return (
          <Label
            key={name}
            point={i ? best : worst}
            anchor={toward > 0 ? 'start' : 'end'}
            dx={0.9 * toward}
            term="payoff"
          >
            {name}
          </Label>
        );
      })}
    </>
  );
});

export function Triangle({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { chances, breach } = result.forecast;
  const point = place(chances);
  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, 1])}
      className="simplex"
      label="The triangle of all forecasts, with the credal set inside it"
      overlay={
        <Still on={[chances, set]}>
          <PointHandle
            label="Forecast P"
            term="probability"
            point={point}
            step={0.01}
            spoken={chances.map((chance, i) => `${OUTCOMES[i]} ${percent(chance)}`).join(', ')}
            onChange={(to) => set({ odds: percentagesAt(to) })}
          />
        </Still>
      }
    >
      {GROUND}
      <Polygon of={result.credalSet} payoff={values.payoff} />
      <Dots points={[point]} term="probability" className="large" />
      <Label point={point} dy={point[1] > 0.75 ? 1.8 : -1} term="probability" className="strong">
        {breach ? 'P, ruled out' : 'P'}
      </Label>
    </Plot>
  );
}
