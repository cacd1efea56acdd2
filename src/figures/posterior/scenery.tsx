import { tickStep } from 'd3-array';
import type { ReactNode } from 'react';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Label, Rule } from '../../ui/plot/marks.tsx';
import { DataHandles, DataStrip } from './DataStrip.tsx';
import { Equation } from './Equation.tsx';
import { CEILING, levelOf, possibilityAt } from './heights.ts';
import { PriorHandles } from './PriorHandles.tsx';
import { rangeOf, type Scene, type Values } from './parameters.ts';
import { SETTINGS, settingOf } from './settings.ts';

type Scenery = Record<'equation' | 'behind' | 'inFront' | 'handles', ReactNode>;

/** All of the picture that stands still while the strength changes. */
export function sceneryOf(values: Scene, set: (change: Partial<Values>) => void): Scenery {
  const { log, alpha } = values;
  const range = rangeOf(values);
  const step = tickStep(...range, 200);
  const level = levelOf(alpha, log);
  const { meaning, accepted } = SETTINGS[settingOf(values)];
  return {
    equation: <Equation log={log} />,
    behind: (
      <>
        <YAxis ticks={[0, 0.5, 1]} format={(tick) => String(log ? tick * CEILING : tick)} />
        <XAxis
          ticks={6}
          title={
            <>
              <tspan className="symbol">θ</tspan>, {meaning}
            </>
          }
        />
        {accepted !== undefined && accepted > range[0] && accepted < range[1] && (
          <>
            <Rule x={accepted} className="dotted" />
            <Label point={[accepted, 1]} anchor="start" dx={0.3} dy={1.2}>
              truth
            </Label>
          </>
        )}
      </>
    ),
    inFront: (
      <>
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
        <DataStrip values={values} />
      </>
    ),
    handles: (
      <>
        <PriorHandles values={values} set={set} step={step} />
        <DataHandles values={values} set={set} step={step} />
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
      </>
    ),
  };
}
