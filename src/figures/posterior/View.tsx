import { tickStep } from 'd3-array';
import type { ReactNode } from 'react';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Label, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import type { CalmProps, ViewProps } from '../core/declaration.ts';
import { Additive } from './Additive.tsx';
import type { Result } from './compute.ts';
import { DataHandles, DataStrip, STRIP } from './DataStrip.tsx';
import { Equation } from './Equation.tsx';
import { CEILING, levelOf, possibilityAt } from './heights.ts';
import { MovingMarks, sceneOf } from './MovingMarks.tsx';
import { Needle } from './Needle.tsx';
import { PriorHandles } from './PriorHandles.tsx';
import { rangeOf, type Values } from './parameters.ts';
import { SETTINGS, settingOf } from './settings.ts';
import { sidesOf } from './sides.ts';

const y = upward([STRIP, 1]);

export function View({
  values,
  result,
  set,
  held,
  calm,
}: ViewProps<Values, Result> & CalmProps<Values, Result>): ReactNode {
  const { log, alpha } = values;
  const range = rangeOf(values);
  const x = across(range);
  const step = tickStep(...range, 200);
  const setting = settingOf(values);
  const { meaning, accepted } = SETTINGS[setting];
  const frame = [range, log, setting, set];
  const level = levelOf(alpha, log);

  return (
    <>
      <Still on={log}>
        <Equation log={log} />
      </Still>
      <Plot
        x={x}
        y={y}
        className={values.additive ? 'curves short' : 'curves'}
        label="The prior, the evidence, their product and the posterior, over the data"
        axes={
          <Still on={frame}>
            <YAxis ticks={[0, 0.5, 1]} format={(tick) => String(log ? tick * CEILING : tick)} />
            <XAxis
              ticks={6}
              title={
                <>
                  <tspan className="symbol">θ</tspan>, {meaning}
                </>
              }
            />
          </Still>
        }
        overlay={
          <>
            {result.needle && (
              <Needle needle={result.needle} alpha={alpha} side={sidesOf(result, x).needle} />
            )}
            <Still on={[sceneOf(values), set]}>
              <PriorHandles values={values} set={set} step={step} />
            </Still>
            <Still on={[frame, values.data]}>
              <DataHandles values={values} set={set} step={step} />
            </Still>
            <Still on={[frame, alpha]}>
              <Handle
                label="Level α, in the plot"
                term="posterior"
                vertical
                point={[range[1], level]}
                value={alpha}
                range={[0, 1]}
                step={0.01}
                valueAt={([, height]) => possibilityAt(height, log)}
                onChange={(to) => set({ alpha: to })}
              />
            </Still>
          </>
        }
      >
        {accepted !== undefined && accepted > range[0] && accepted < range[1] && (
          <>
            <Rule x={accepted} className="dotted" />
            <Label point={[accepted, 1]} anchor="start" dx={0.3} dy={1.2}>
              truth
            </Label>
          </>
        )}
        <Curve lines={result.prior.lines} term="prior" clip={log} />
        <MovingMarks calm={calm} />
        <Still on={[frame, alpha]}>
          <Rule y={level} term="posterior" className="faint" />
          <Label
            point={[range[1], level]}
            anchor="end"
            dx={-0.9}
            dy={level > 0.9 ? 1.1 : -0.5}
            term="posterior"
          >
            <tspan className="symbol">α</tspan>-cut
          </Label>
        </Still>
        <Still on={[frame, values.data, values.heads, values.tails]}>
          <DataStrip values={values} />
        </Still>
      </Plot>
      {values.additive && <Additive x={x} result={result} held={held} />}
    </>
  );
}
