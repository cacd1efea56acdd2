import { type ReactNode, useMemo } from 'react';
import type { Point } from '../../numerics/trace.ts';
import { heightAt, over } from '../../possibility/polyline.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { sayNecessity, sayPossibility } from '../shared/degrees.ts';
import { EventBar, EventHandles, WITH_BAR } from '../shared/EventBar.tsx';
import { piecesOf } from '../shared/event.ts';
import { KnotHandles } from '../shared/Knots.tsx';
import { Summits } from '../shared/Summits.tsx';
import type { Cut, Result } from './compute.ts';
import { Gap } from './Gap.tsx';
import { PATH, parameters, type Values } from './parameters.ts';

const AXES = (
  <>
    <XAxis ticks={6} title="where the key lies, in km along the path" />
    <YAxis ticks={[0, 0.5, 1]} />
  </>
);
// Between two knots of the default, so that the level's handle hides neither.
const LEVEL_AT = 5.5;

const linesOf = ({ alpha, pieces }: Cut): Point[][] =>
  pieces.map((piece) => piece.map((x) => [x, alpha]));

export function View({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { alpha } = values;
  const { knots, inside, outside, cut, stack } = result;
  const under = (negated: boolean): Point[][] =>
    piecesOf({ ...values, outside: negated }, PATH).map((piece) => downTo(over(knots, piece)));
  const named = heightAt(knots, 0.5);
  const stacked = useMemo(() => stack.flatMap(linesOf), [stack]);
  return (
    <>
      <Plot
        x={across(PATH)}
        y={upward(WITH_BAR)}
        className="path"
        label="A possibility function along a path, with an event and a cut"
        overlay={
          <>
            <EventHandles values={values} set={set} />
            <KnotHandles
              knots={knots}
              term="possibility"
              label={(x) => `Possibility at ${x} km`}
              onChange={(heights) => set({ heights })}
            />
            <Handle
              label="Level α of the cut"
              term="posterior"
              vertical
              point={[LEVEL_AT, alpha]}
              value={alpha}
              range={[parameters.alpha.min, 1]}
              step={0.01}
              onChange={(to) => set({ alpha: to })}
            />
          </>
        }
      >
        {AXES}
        <EventBar values={values} />
        <Curve lines={stacked} term="posterior" className="thin faint" />
        <Region lines={under(values.outside)} term="event" />
        <Region lines={under(!values.outside)} term="possibility" />
        <Curve lines={[knots]} term="possibility" />
        <Label
          point={[0.5, named]}
          dy={named > 0.8 ? 1.4 : -0.7}
          term="possibility"
          className="symbol"
        >
          π
        </Label>
        <Rule y={alpha} term="posterior" className="dotted" />
        <Summits verdict={result} />
        <Curve lines={linesOf({ alpha, pieces: cut })} term="posterior" className="bold" />
        <Label point={[LEVEL_AT, alpha]} dy={alpha > 0.85 ? 1.9 : -1.2} term="posterior">
          α-cut
        </Label>
        <LabelRow
          labels={[
            { x: inside?.[0] ?? 0, text: sayPossibility(result, '(A)'), term: 'possibility' },
            { x: outside?.[0] ?? PATH[1], text: sayNecessity(result, '(A)'), term: 'necessity' },
          ]}
        />
      </Plot>
      <Gap result={result} />
    </>
  );
}
